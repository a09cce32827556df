#include "platform/desktop/fonts.hpp"

#include <fstream>
#include <stdexcept>

namespace ledgehound::platform {
namespace {

std::string installed(const std::string& file, const std::string& package) {
    if (!std::ifstream(file))
        throw std::runtime_error("cannot read the font " + file + "; install " + package);
    return file;
}

}  // namespace

std::string text_font_file() {
    return installed(LEDGEHOUND_TEXT_FONT, "fonts-lato");
}

std::string display_font_file() {
    return installed(LEDGEHOUND_DISPLAY_FONT, "fonts-vollkorn");
}

}  // namespace ledgehound::platform
