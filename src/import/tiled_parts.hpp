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

/// The class, name and properties of a tile or an object.
Clues clues_of(const Node& node, Reading& reading);
/// The same for a map, a layer or a tileset, whose "type" is not its class.
Clues clues_of_container(const Node& node, Reading& reading);

/// An object, whose template fills in whatever it does not say.
struct TiledObject {
    Node own;
    Node base;

    Node operator[](std::string_view key) const { return own[key] ? own[key] : base[key]; }
    Vec2 size() const;
    /// From the object's own frame to its layer's.
    Polygon placed(Polygon polygon) const;
    /// A polyline's points in its layer, or a polygon's with the first again.
    Polygon line() const;
    /// Its rectangle, ellipse or polygon in its layer; for an open line, a strip under each part.
    std::vector<Polygon> outlines(double line_width) const;
};

struct Tile {
    Verdict verdict;
    std::string label;
    Properties properties;
    Vec2 size;
    Vec2 offset;             ///< Of its picture.
    Vec2 anchor{0, 1};       ///< The point of it, from 0 to 1, that a tile object's position names.
    bool fits_grid = false;  ///< It is drawn at the map's cell size and not at its own.
    bool among_marked = false;  ///< Its tileset marks some tiles as solid.
    /// Its collision shapes, from 0 to 1 across it. Unknown unless a shape has its own meaning.
    std::vector<Shape> shapes;

    /// The terrain that it makes as `as` when drawn in `box`.
    std::vector<Shape> terrain(const Verdict& as, Gid gid, const Box& box) const;
};

class Tileset {
public:
    /// `node` may be absent, which gives plain tiles of the map's cell size.
    Tileset(const Node& node, const std::string& name, Reading& reading);

    Tile tile(std::uint32_t id) const;

private:
    void read_tile(const std::string& id, const Node& node, const Node& old_properties);
    void read_shapes(const Node& node, Tile& tile);

    Reading& reading_;
    std::string name_;
    Tile plain_;
    std::map<std::string, Tile> tiles_;
    bool marks_solids_ = false;
};

}  // namespace ledgehound::importing
