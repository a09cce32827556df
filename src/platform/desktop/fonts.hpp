#pragma once

#include <string>

// Each gives a font's file, and throws `std::runtime_error` if that is not installed.
namespace ledgehound::platform {

std::string text_font_file();
std::string display_font_file();

}  // namespace ledgehound::platform
