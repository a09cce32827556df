#pragma once

#include "core/buttons.hpp"
#include "level/document.hpp"

namespace ledgehound {

/// Reads `[{"ticks": 30, "hold": ["right"]}, ...]`. Throws `BadFile`.
Inputs read_inputs(Document& document);
Inputs load_inputs(const std::filesystem::path& file);

}  // namespace ledgehound
