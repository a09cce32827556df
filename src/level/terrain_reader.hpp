#pragma once

#include "level/document.hpp"
#include "level/level.hpp"

namespace ledgehound {

/// Rows of equal length, with every way of writing a tile reduced to one.
std::vector<std::string> read_tiles(const Node& node);

std::vector<Piece> read_terrain(const Node& node);

/// `[x, y, width, height]`, with a positive size.
std::optional<Box> read_rect(const Node& node);

}  // namespace ledgehound
