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
        reading_.take_map_properties(clues_of_container(map, reading_).properties);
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
        Properties properties;
    };

    struct Template {
        Node root;
        Clues clues;
    };

    /// The root of the tileset or template that `path` names, or else an absent node.
    Node open(const Node& path, const fs::path& folder) {
        const fs::path file = (folder / path.text()).lexically_normal();
        if (Document* found = reading_.find(file.string())) return found->root();
        draft_.lacks_files = true;
        if (missed_.insert(file).second) {
            path.warn(
                in_quotes(path.text()) +
                " cannot be read, so its shapes and properties are left out; keep it with the "
                "map, or turn on \"Embed tilesets\" and \"Detach templates\" in Tiled's "
                "preferences and export the map");
        }
        return path.absent();
    }

    const Tileset& tileset(const Node& entry, const fs::path& folder) {
        const Node source = entry["source"];
        const fs::path file = (folder / source.text()).lexically_normal();
        const std::string key = source ? file.string() : folder.string() + ":" + entry.path();
        return tilesets_
            .try_emplace(key, source ? open(source, folder) : entry, file.stem().string(), reading_)
            .first->second;
    }

    Tile tile_of(Gid gid) const {
        const auto after = first_gids_.upper_bound(gid.id());
        if (after == first_gids_.begin()) return {.size = draft_.cell};
        const auto& [first, tiles] = *std::prev(after);
        return tiles->tile(gid.id() - first);
    }

    const Template& template_at(const Node& path) {
        if (const auto found = templates_.find(path.text()); found != templates_.end()) {
            return found->second;
        }
        const Node root = path ? open(path, "") : path;
        Clues clues = clues_of(root["object"], reading_);
        // One that cannot be read still has a name, such as hero.tx.
        clues.picture = fs::path(path.text()).stem().string();
        return templates_.try_emplace(path.text(), Template{root, clues}).first->second;
    }

    void read_layers(const Node& list, const Layer& group) {
        for (const Node& node : list.items()) {
            if (!node.is_object()) continue;
            Clues clues = clues_of_container(node, reading_);
            Verdict own = reading_.vocabulary.judge(clues);
            const bool distant = node["parallaxx"].number(kPixels, 1) != 1 ||
                                 node["parallaxy"].number(kPixels, 1) != 1;
            if (distant && !own.asked()) own = Verdict::ignored("in the distance");
            const Vec2 offset{node["offsetx"].number(kPixels), node["offsety"].number(kPixels)};
            const Layer layer{node["name"].text(), within(own, group.verdict),
                              group.offset + offset, group.visible && node["visible"].flag(true),
                              followed_by(clues.properties, group.properties)};
            draft_.expect_use(layer.properties, source_name(layer.name));
            const std::string type = node["type"].text();
            if (type == "group") {
                read_layers(node["layers"], layer);
            } else if (type == "tilelayer") {
                read_tile_layer(node, layer);
            } else if (type == "objectgroup") {
                read_objects(node["objects"].items(), layer);
            } else {
                draft_.leave_out(source_name(layer.name), "an image");
            }
        }
    }

    Stamp make_stamp(Gid gid, const Layer& layer) const {
        const Tile tile = tile_of(gid);
        Stamp stamp =
            reading_.stamp_for(tile.verdict, layer.verdict, layer.visible, tile.among_marked);
        stamp.source = source_name(layer.name, tile.label);
        stamp.properties = followed_by(tile.properties, layer.properties);
        const Verdict& verdict = stamp.verdict;
        const bool leans =
            verdict.meaning == Meaning::Ramp && tile.shapes.empty() && !verdict.slope;
        if (!is_terrain(verdict.meaning) || leans) return stamp;

        // A tile of another size than the grid's hangs on to its cell's bottom-left corner.
        Vec2 size = tile.fits_grid ? draft_.cell : tile.size;
        if (gid.transposed()) std::swap(size.x, size.y);
        const Vec2 corner = tile.offset + Vec2{0, draft_.cell.y - size.y};
        stamp.shapes = tile.terrain(verdict, gid, {corner, corner + size});
        if (stamp.shapes.size() == 1) stamp.tile = as_tile(stamp.shapes[0], draft_.cell);
        return stamp;
    }

    void read_tile_layer(const Node& node, const Layer& layer) {
        draft_.begin_tile_layer(layer.name);
        std::map<std::uint32_t, Stamp> stamps;
        if (!node["chunks"]) read_chunk(node, node, layer, stamps);
        for (const Node& chunk : node["chunks"].items()) read_chunk(chunk, node, layer, stamps);
        for (const auto& entry : stamps) draft_.count(entry.second);
    }

    void read_chunk(const Node& chunk, const Node& node, const Layer& layer,
                    std::map<std::uint32_t, Stamp>& stamps) {
        const std::size_t columns = chunk.required("width", "a number").whole(kCellCount);
        const std::size_t rows = chunk.required("height", "a number").whole(kCellCount);
        Grid grid = draft_.empty_grid(layer.offset, draft_.cell, columns, rows);
        const auto gids = read_gids(chunk.required("data", "the cells"), node, columns * rows);
        if (gids.empty()) return;
        grid.corner = grid.place(chunk["x"].whole(kPixels), chunk["y"].whole(kPixels));

        // A layer with no empty cell has its sky painted in.
        const bool guessed = reading_.guesses.ground && layer.verdict.meaning == Meaning::Unknown;
        const bool full = draft_.extent && std::ranges::count(gids, 0U) == 0;
        const std::uint32_t sky =
            guessed && full && rows > 1 ? commonest({gids.data(), columns}) : 0;

        for (std::size_t i = 0; i < gids.size(); ++i) {
            if (Gid{gids[i]}.id() == 0) continue;
            Stamp& stamp = stamps[gids[i]];
            if (stamp.count == 0) stamp = make_stamp({gids[i]}, layer);
            if (gids[i] == sky && stamp.guessed) {
                stamp = {Verdict::ignored("the sky"), source_name(layer.name)};
            }
            if (stamps.size() > limits::kListItems) {
                draft_.refuse("a layer is over the limit of 100000 different tiles");
            }
            draft_.stamp(grid, i % columns, i / columns, stamp);
        }
        draft_.add(std::move(grid));
    }

    void read_objects(const Items& nodes, const Layer& layer) {
        const std::size_t first = draft_.objects().size();
        bool marked = false;
        for (const Node& node : nodes) {
            if (!node.is_object()) continue;
            Object object = read_object(node, layer);
            marked |= object.pictured && object.verdict.marks_solid();
            draft_.add(std::move(object));
        }
        for (Object& object : std::span(draft_.objects()).subspan(first)) {
            // Where some pictures are marked as ground, the others are there to adorn them.
            const bool adorns = marked && object.pictured &&
                                layer.verdict.meaning == Meaning::Solid &&
                                layer.verdict.basis == Basis::Name;
            object.verdict = object_within(object.verdict, adorns ? Verdict{} : layer.verdict);
            const bool guessed = object.pictured ? reading_.guesses.pictures && layer.visible
                                                 : reading_.guesses.ground && object.label.empty();
            if (object.verdict.meaning == Meaning::Unknown && guessed) {
                object.verdict.meaning = Meaning::Solid;
            }
        }
    }

    /// With only what it says of itself as its verdict.
    Object read_object(const Node& node, const Layer& layer) {
        const Node path = node["template"];
        const Template& pattern = template_at(path);
        const TiledObject given{node, pattern.root["object"]};
        Clues clues = clues_of(node, reading_);
        if (std::ranges::all_of(clues.classes, &std::string::empty)) {
            clues.classes = pattern.clues.classes;
        }
        if (clues.names[0].empty()) clues.names = pattern.clues.names;
        clues.properties = followed_by(clues.properties, pattern.clues.properties);
        clues.picture = pattern.clues.picture;
        if (node["id"]) clues.address = '#' + node["id"].literal();

        Object object{.verdict = reading_.vocabulary.judge(clues),
                      .label = clues.label(),
                      .name = clues.names[0],
                      .id = node["id"].literal(),
                      .properties = clues.properties};
        const Gid gid{static_cast<std::uint32_t>(given["gid"].number(kGids))};
        if (gid.id() == 0) {
            read_outline(given, object);
        } else if (node["gid"]) {
            read_picture(given, tile_of(gid), gid, layer, object);
        } else {
            // A template numbers its tile by its own tileset.
            const Node entry = pattern.root["tileset"];
            const auto first = static_cast<std::uint32_t>(entry["firstgid"].number(kGids, 1));
            const Tileset& tiles = tileset(entry, fs::path(path.text()).parent_path());
            read_picture(given, tiles.tile(gid.id() - first), gid, layer, object);
        }

        object.source = source_name(layer.name, object.label);
        object.box = object.box.moved(layer.offset);
        for (Vec2& point : object.line) point += layer.offset;
        for (Shape& shape : object.shapes) {
            for (Vec2& point : shape.polygon) point += layer.offset;
        }
        object.properties = followed_by(object.properties, layer.properties);
        return object;
    }

    void read_outline(const TiledObject& given, Object& object) const {
        object.line = given.line();
        const Polygon frame = given.placed(corners({{}, given.size()}));
        object.box = bounds_of(object.line.empty() ? frame : object.line);
        if (given["text"] && !object.verdict.asked()) {
            object.verdict = Verdict::of(ThingKind::Hint);
            object.verdict.basis = Basis::Class;
            object.text = given["text"]["text"].text();
        }
        if (object.verdict.slope && object.line.empty()) {
            const Vec2 size = given.size();
            Polygon ramp = ramp_outline(*object.verdict.slope);
            for (Vec2& point : ramp) point = {point.x * size.x, point.y * size.y};
            object.shapes = {{Meaning::Unknown, given.placed(ramp)}};
            return;
        }
        for (Polygon& outline : given.outlines(draft_.cell.y / 4)) {
            object.shapes.push_back({Meaning::Unknown, std::move(outline)});
        }
    }

    static void read_picture(const TiledObject& given, const Tile& tile, Gid gid,
                             const Layer& layer, Object& object) {
        // What a tile says counts for nothing among scenery, and its class beats an object's name.
        const bool scenery = layer.verdict.meaning == Meaning::Ignore && !tile.verdict.asked();
        if (!scenery) {
            object.verdict = object.verdict.basis == Basis::Name && tile.verdict.basis > Basis::Name
                                 ? refined(tile.verdict, object.verdict)
                                 : object_within(object.verdict, tile.verdict);
        }
        object.pictured = true;
        if (object.label.empty()) object.label = tile.label;
        object.properties = followed_by(object.properties, tile.properties);

        const Vec2 size = given.size() == Vec2{} ? tile.size : given.size();
        const Vec2 corner{(tile.offset.x / tile.size.x - tile.anchor.x) * size.x,
                          (tile.offset.y / tile.size.y - tile.anchor.y) * size.y};
        const Box box{corner, corner + size};
        object.box = bounds_of(given.placed(corners(box)));
        object.shapes = tile.terrain(object.verdict, gid, box);
        for (Shape& shape : object.shapes) shape.polygon = given.placed(shape.polygon);
    }

    Reading& reading_;
    Draft& draft_;
    std::map<std::string, Tileset> tilesets_;
    std::map<std::string, Template> templates_;
    std::map<std::uint32_t, const Tileset*> first_gids_;
    std::set<fs::path> missed_;
};

}  // namespace

void read_tiled(const Node& map, Reading& reading) {
    TiledReader(reading).read(map);
}

}  // namespace ledgehound::importing
