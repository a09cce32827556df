#pragma once

#include <string>

// Flat levels that are won by running right, in our format and in Tiled's.
namespace ledgehound {

/// `more` is members, each with its comma.
inline std::string yard_level(int exit_x, const std::string& more = "") {
    return "{" + more + R"("tiles": ["", "", "", "##############################"],
        "player": {"at": [1, 3]}, "exit": {"at": [)" +
           std::to_string(exit_x) + ", 3]}}";
}

/// Its first tile is solid, and its second is of this class.
inline std::string yard_tileset(const std::string& second) {
    return R"({"type": "tileset", "name": "yard", "tilewidth": 16, "tileheight": 16, "tilecount": 2,
        "columns": 2, "tiles": [{"id": 0, "type": "solid"}, {"id": 1, "type": ")" +
           second + R"("}]})";
}

/// The tileset's second tile stands twice between the player and the exit.
inline std::string yard_map(const std::string& tileset) {
    return R"({"type": "map", "orientation": "orthogonal", "width": 8, "height": 3,
        "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "source": ")" +
           tileset + R"("}], "layers": [
        {"type": "tilelayer", "name": "Tiles", "width": 8, "height": 3,
         "data": [0, 0, 0, 2, 0, 0, 0, 0,  0, 0, 0, 2, 0, 0, 0, 0,  1, 1, 1, 1, 1, 1, 1, 1]},
        {"type": "objectgroup", "name": "Things", "objects": [
          {"id": 1, "type": "player", "point": true, "x": 16, "y": 32},
          {"id": 2, "type": "exit", "point": true, "x": 104, "y": 32}]}]})";
}

}  // namespace ledgehound
