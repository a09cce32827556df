#include "import/tiled_parts.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostTilesets = 1'000;
constexpr Span kGids{0, UINT32_MAX};

/// The level's own tile that has this shape in a cell of this size, or nothing.
std::optional<char> as_tile(const Shape& shape, Vec2 cell) {
    const Polygon polygon = tidied(shape.polygon);
    const auto is = [&](const Polygon& other) {
        return std::ranges::is_permutation(polygon, other,
                                           [](Vec2 a, Vec2 b) { return distance(a, b) < 1e-6; });
    };
    if (is(corners({{}, cell}))) return grid_tile(shape.meaning);
    if (shape.meaning != Meaning::Solid) return {};
    if (is({{0, cell.y}, {cell.x, 0}, cell})) return '/';
    if (is({{0, 0}, cell, {0, cell.y}})) return 'L';
    return {};
}

std::uint32_t commonest(std::span<const std::uint32_t> gids) {
    std::map<std::uint32_t, std::size_t> counts;
    for (const std::uint32_t gid : gids) ++counts[gid];
    return std::ranges::max_element(counts, {}, [](const auto& n) { return n.second; })->first;
}

class TiledReader {
public:
    explicit TiledReader(Reading& reading) : reading_(reading), draft_(reading.draft) {}

    void read(const Node& map) {
        const std::string orientation = map["orientation"].text("orthogonal");
        if (orientation != "orthogonal") {
            draft_.refuse("the map is " + in_quotes(orientation) +
                          " and a level is seen from the side; in Tiled set Map > Map Properties > "
                          "Orientation to Orthogonal");
        }
        draft_.cell = {map.required("tilewidth", "a number").number(kCellSize, 1),
                       map.required("tileheight", "a number").number(kCellSize, 1)};
        if (!map["infinite"].flag()) {
            draft_.extent = Box{{},
                                {map["width"].whole(kCellCount) * draft_.cell.x,
                                 map["height"].whole(kCellCount) * draft_.cell.y}};
        }
        for (const Node& entry : map["tilesets"].items(kMostTilesets)) {
            first_gids_[entry["firstgid"].number(kGids, 1)] = &tileset(entry, "");
        }
        read_layers(map["layers"], {});
    }

private:
    /// With all that it inherits from its groups.
    struct Layer {
        std::string name;
        Verdict verdict;
        Vec2 offset;
        bool visible = true;
    };

    /// What one gid puts in a cell of one layer.
    struct Stamp {
        Verdict verdict;
        std::string label;
        std::optional<char> tile;
        std::vector<Shape> shapes;  ///< From the cell's corner.
        std::size_t count = 0;
    };

    /// The root of the tileset or template that `path` names, or else an absent node.
    Node open(const Node& path, const fs::path& folder) {
        const fs::path file = (folder / path.text()).lexically_normal();
        const std::string ending = lower_case(file.extension().string());
        const bool xml = ending == ".tsx" || ending == ".tx" || ending == ".xml";
        if (Document* found = xml ? nullptr : reading_.find(file.string())) return found->root();
        if (missed_.insert(file).second) {
            path.warn(in_quotes(path.text()) + (xml ? " is XML" : " cannot be read") +
                      ", so its shapes and properties are left out; in Tiled's preferences turn on "
                      "\"Embed tilesets\" and \"Detach templates\", and export again");
        }
        return path.absent();
    }

    const Tileset& tileset(const Node& entry, const fs::path& folder) {
        const Node source = entry["source"];
        const fs::path file = (folder / source.text()).lexically_normal();
        const std::string key = source ? file.string() : folder.string() + ":" + entry.path();
        return tilesets_
            .try_emplace(key, source ? open(source, folder) : entry, file.stem().string(),
                         draft_.cell, reading_.vocabulary)
            .first->second;
    }

    Tile tile_of(Gid gid) const {
        const auto after = first_gids_.upper_bound(gid.id());
        if (after == first_gids_.begin()) return {.size = draft_.cell};
        const auto& [first, tiles] = *std::prev(after);
        return tiles->tile(gid.id() - first);
    }

    Verdict judge(const Tile& tile, const Layer& layer) const {
        Verdict verdict = within(tile.verdict, layer.verdict);
        const bool guessed = reading_.guess_ground && layer.visible;
        if (verdict.meaning == Meaning::Unknown && (guessed || !tile.shapes.empty())) {
            verdict.meaning = Meaning::Solid;
        }
        return verdict;
    }

    void read_layers(const Node& list, const Layer& group) {
        for (const Node& node : list.items()) {
            if (!node.is_object()) continue;
            Verdict own = reading_.vocabulary.judge(clues_of(node));
            const bool distant = node["parallaxx"].number(kPixels, 1) != 1 ||
                                 node["parallaxy"].number(kPixels, 1) != 1;
            if (distant && !own.asked) own = {Meaning::Ignore};
            const Vec2 offset{node["offsetx"].number(kPixels), node["offsety"].number(kPixels)};
            const Layer layer{node["name"].text(), within(own, group.verdict),
                              group.offset + offset, group.visible && node["visible"].flag(true)};
            const std::string type = node["type"].text();
            if (type == "group") {
                read_layers(node["layers"], layer);
            } else if (type == "tilelayer") {
                read_tile_layer(node, layer);
            } else if (type == "objectgroup") {
                read_objects(node["objects"].items(), layer);
            } else {
                draft_.count(source_name(layer.name), Meaning::Ignore);
            }
        }
    }

    Stamp make_stamp(Gid gid, const Layer& layer) const {
        const Tile tile = tile_of(gid);
        Stamp stamp{judge(tile, layer), tile.label};
        const Meaning meaning = stamp.verdict.meaning;
        if (!is_terrain(meaning) || (meaning == Meaning::Ramp && tile.shapes.empty())) return stamp;

        // A tile of another size than the grid's hangs on to its cell's bottom-left corner.
        Vec2 size = tile.fits_grid ? draft_.cell : tile.size;
        if (gid.transposed()) std::swap(size.x, size.y);
        const Vec2 corner = tile.offset + Vec2{0, draft_.cell.y - size.y};
        stamp.shapes = tile.terrain(meaning, gid, {corner, corner + size});
        if (stamp.shapes.size() == 1) stamp.tile = as_tile(stamp.shapes[0], draft_.cell);
        return stamp;
    }

    void read_tile_layer(const Node& node, const Layer& layer) {
        std::map<std::uint32_t, Stamp> stamps;
        if (!node["chunks"]) read_chunk(node, node, layer, stamps);
        for (const Node& chunk : node["chunks"].items()) read_chunk(chunk, node, layer, stamps);
        for (const auto& [gid, stamp] : stamps) {
            draft_.count(source_name(layer.name, stamp.label), stamp.verdict.meaning, stamp.count);
        }
    }

    void read_chunk(const Node& chunk, const Node& node, const Layer& layer,
                    std::map<std::uint32_t, Stamp>& stamps) {
        const std::size_t columns = chunk.required("width", "a number").whole(kCellCount);
        const std::size_t rows = chunk.required("height", "a number").whole(kCellCount);
        draft_.expect_cells(columns, rows);
        const auto gids = read_gids(chunk.required("data", "the cells"), node, columns * rows);
        if (gids.empty()) return;
        Grid grid{layer.offset, draft_.cell, {rows, std::string(columns, '.')}};
        grid.corner = grid.place(chunk["x"].whole(kPixels), chunk["y"].whole(kPixels));

        // A layer with no empty cell has its sky painted in.
        const bool guessed = reading_.guess_ground && layer.verdict.meaning == Meaning::Unknown;
        const bool full = draft_.extent && std::ranges::count(gids, 0U) == 0;
        const std::uint32_t sky =
            guessed && full && rows > 1 ? commonest({gids.data(), columns}) : 0;

        for (std::size_t i = 0; i < gids.size(); ++i) {
            if (Gid{gids[i]}.id() == 0) continue;
            Stamp& stamp = stamps[gids[i]];
            if (stamp.count == 0)
                stamp =
                    gids[i] == sky ? Stamp{{Meaning::Ignore}, "sky"} : make_stamp({gids[i]}, layer);
            if (stamps.size() > limits::kListItems) {
                draft_.refuse("a layer is over the limit of 100000 different tiles");
            }
            ++stamp.count;
            const std::size_t x = i % columns;
            const std::size_t y = i / columns;
            if (stamp.tile) {
                grid.rows[y][x] = *stamp.tile;
            } else if (stamp.shapes.empty()) {
                draft_.fill(grid, x, y, stamp.verdict, layer.name, stamp.label);
            } else {
                add_shapes(stamp.shapes, grid.place(x, y));
            }
        }
        draft_.add(std::move(grid));
    }

    void add_shapes(std::vector<Shape> shapes, Vec2 offset) {
        for (Shape& shape : shapes) {
            for (Vec2& point : shape.polygon) point += offset;
            draft_.add(std::move(shape));
        }
    }

    void read_objects(const std::vector<Node>& nodes, const Layer& layer) {
        // Where some pictures are marked as ground, the others are there to adorn them.
        const bool marked = std::ranges::any_of(nodes, [&](const Node& node) {
            const Verdict own =
                reading_.vocabulary.judge({.properties = clues_of(node).properties});
            return node["gid"] && own.meaning == Meaning::Solid && !own.asked;
        });
        Layer of_pictures = layer;
        if (marked && layer.verdict.meaning == Meaning::Solid && !layer.verdict.asked) {
            of_pictures.verdict = {};
        }
        for (const Node& node : nodes) {
            if (!node.is_object()) continue;
            const Node path = node["template"];
            const Node pattern = path ? open(path, "") : path;
            const TiledObject object{node, pattern["object"]};
            const Gid gid{static_cast<std::uint32_t>(object["gid"].number(kGids))};
            if (gid.id() == 0) {
                read_shape_object(object, layer);
            } else if (node["gid"]) {
                read_tile_object(object, tile_of(gid), gid, of_pictures);
            } else {
                // A template numbers its tile by its own tileset.
                const Node entry = pattern["tileset"];
                const auto first = static_cast<std::uint32_t>(entry["firstgid"].number(kGids, 1));
                const Tileset& tiles = tileset(entry, fs::path(path.text()).parent_path());
                read_tile_object(object, tiles.tile(gid.id() - first), gid, of_pictures);
            }
        }
    }

    void read_shape_object(const TiledObject& object, const Layer& layer) {
        const Clues clues = object.clues();
        Verdict verdict = object_within(reading_.vocabulary.judge(clues), layer.verdict);
        const std::string source = source_name(layer.name, clues.label());
        const std::vector<Polygon> outlines = object.outlines(draft_.cell.y / 4);
        if (outlines.empty() || outlines[0].empty()) return draft_.leave_out(source, "no area");
        const Box box = bounds_of(outlines[0]).moved(layer.offset);

        if (object["text"] && !verdict.asked) {
            return draft_.add(
                Marker{Verdict::of(ThingKind::Hint), box, source, object["text"]["text"].text()});
        }
        if (verdict.meaning == Meaning::Unknown && reading_.guess_ground && clues.label().empty()) {
            verdict.meaning = Meaning::Solid;
        }
        if (!is_terrain(verdict.meaning)) return draft_.add(verdict, box, source);
        if (box.min == box.max) return draft_.leave_out(source, "no area");
        for (const Polygon& outline : outlines) {
            add_shapes({{verdict.meaning, outline}}, layer.offset);
        }
        draft_.count(source, verdict.meaning);
    }

    void read_tile_object(const TiledObject& object, const Tile& tile, Gid gid,
                          const Layer& layer) {
        const Clues clues = object.clues();
        const Verdict verdict = object_within(reading_.vocabulary.judge(clues), judge(tile, layer));
        const std::string source =
            source_name(layer.name, clues.label().empty() ? tile.label : clues.label());
        const Vec2 size = object.size() == Vec2{} ? tile.size : object.size();
        const Vec2 corner{(tile.offset.x / tile.size.x - tile.anchor.x) * size.x,
                          (tile.offset.y / tile.size.y - tile.anchor.y) * size.y};
        const Box box{corner, corner + size};
        if (!is_terrain(verdict.meaning)) {
            const Box upright = bounds_of(object.placed(corners(box)));
            return draft_.add(verdict, upright.moved(layer.offset), source);
        }
        std::vector<Shape> shapes = tile.terrain(verdict.meaning, gid, box);
        for (Shape& shape : shapes) shape.polygon = object.placed(shape.polygon);
        add_shapes(std::move(shapes), layer.offset);
        draft_.count(source, verdict.meaning);
    }

    Reading& reading_;
    Draft& draft_;
    std::map<std::string, Tileset> tilesets_;
    std::map<std::uint32_t, const Tileset*> first_gids_;
    std::set<fs::path> missed_;
};

}  // namespace

void read_tiled(const Node& map, Reading& reading) {
    TiledReader(reading).read(map);
}

}  // namespace ledgehound::importing
