#pragma once

#include "level/document.hpp"
#include "level/level.hpp"

namespace ledgehound {

/// Rows of equal length, with every way of writing a tile reduced to one.
std::vector<std::string> read_tiles(const Node& node);

std::vector<Piece> read_terrain(const Node& node);

/// `[x, y, width, height]`, with a positive size.
std::optional<Box> read_rect(const Node& node);

/// Whether there is anything to stand on.
bool has_ground(const std::vector<std::string>& tiles, const std::vector<Piece>& pieces);
/// From the origin to the end of the longest row.
Box tile_bounds(const std::vector<std::string>& tiles);

}  // namespace ledgehound
