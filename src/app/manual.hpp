#pragma once

#include <string>

namespace CLI {
class App;
}

namespace ledgehound {

/// The manual page, in roff. Commands and flags come from their definitions, so none is left out.
std::string manual_page(const CLI::App& program);

}  // namespace ledgehound
