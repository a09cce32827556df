#pragma once

#include "core/buttons.hpp"
#include "level/document.hpp"

namespace ledgehound {

/// Reads `[{"ticks": 30, "hold": ["right"]}, ...]`.
Inputs read_inputs(const Node& list);
/// Both throw `BadFile`.
Inputs read_inputs(Document& document);
Inputs load_inputs(const std::filesystem::path& file);

}  // namespace ledgehound
