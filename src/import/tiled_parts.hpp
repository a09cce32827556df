#pragma once

#include "import/draft.hpp"

// The parts of a Tiled map: https://doc.mapeditor.org/en/stable/reference/json-map-format/

namespace ledgehound::importing {

/// A global tile id, with its flips in the top four bits.
struct Gid {
    std::uint32_t bits = 0;

    std::uint32_t id() const { return bits & 0x0FFF'FFFFU; }
    bool transposed() const { return (bits & 0x2000'0000U) != 0; }
    /// Where a point goes, with both coordinates from 0 to 1 across the tile.
    Vec2 flip(Vec2 point) const;
};

/// The `count` cells of a layer or chunk, encoded as `layer` says. None after an error.
std::vector<std::uint32_t> read_gids(const Node& data, const Node& layer, std::size_t count);

/// The class, name and properties of a layer, a tile or an object.
Clues clues_of(const Node& node);

/// An object, whose template fills in whatever it does not say.
struct TiledObject {
    Node own;
    Node base;

    Node operator[](std::string_view key) const { return own[key] ? own[key] : base[key]; }
    Clues clues() const;
    Vec2 size() const;
    /// From the object's own frame to its layer's.
    Polygon placed(Polygon polygon) const;
    /// Its rectangle, ellipse or polygon in its layer; for an open line, a strip under each part.
    std::vector<Polygon> outlines(double line_width) const;
};

struct Tile {
    Verdict verdict;
    std::string label;
    Vec2 size;
    Vec2 offset;             ///< Of its picture.
    Vec2 anchor{0, 1};       ///< The point of it, from 0 to 1, that a tile object's position names.
    bool fits_grid = false;  ///< It is drawn at the map's cell size and not at its own.
    /// Its collision shapes, from 0 to 1 across it. Unknown unless a shape has its own meaning.
    std::vector<Shape> shapes;

    /// The terrain that it makes as `meaning` when drawn in `box`.
    std::vector<Shape> terrain(Meaning meaning, Gid gid, const Box& box) const;
};

class Tileset {
public:
    /// `node` may be absent, which gives plain tiles of the size `cell`.
    Tileset(const Node& node, const std::string& name, Vec2 cell, Vocabulary& vocabulary);

    Tile tile(std::uint32_t id) const;

private:
    void read_tile(const std::string& id, const Node& node, const Node& old_properties);

    Vocabulary& vocabulary_;
    std::string name_;
    Tile plain_;
    std::map<std::string, Tile> tiles_;
};

}  // namespace ledgehound::importing
