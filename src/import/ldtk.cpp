#include "import/draft.hpp"
#include "level/spelling.hpp"

// Follows https://ldtk.io/json. Keys are in lower case because documents match them in any.

namespace ledgehound::importing {
namespace {

Vec2 read_pair(const Node& node, Span range) {
    const Items items = node.items(2);
    if (items.size() == 2) return {items[0].number(range), items[1].number(range)};
    if (node) node.error("expected [x, y]");
    return {};
}

/// Fields, whose points are cells of size `cell` from `origin`.
Properties read_ldtk_fields(const Node& owner, Reading& reading, Vec2 origin, Vec2 cell) {
    Properties list;
    for (const Node& field : owner["fieldinstances"].items(kMostProperties)) {
        Property property{field["__identifier"].text()};
        const Node value = field["__value"];
        for (const Node& item :
             value.is_list() ? value.items(limits::kCorners).to_vector() : std::vector{value}) {
            if (item["cx"]) {
                const Vec2 corner = origin + Vec2{item["cx"].number(kPixels) * cell.x,
                                                  item["cy"].number(kPixels) * cell.y};
                property.cells.push_back({corner, corner + cell});
            } else if (item["entityiid"]) {
                property.reference = true;
                property.values.push_back(item["entityiid"].literal());
            } else {
                property.values.push_back(item["tilesetuid"] ? "a tile" : item.literal());
            }
        }
        // "null" is how an empty place in a list reads.
        std::erase(property.values, "null");
        reading.add(std::move(property), list);
    }
    return list;
}

/// Of an entity or of its definition.
std::vector<std::string> entity_classes(const Node& identifier, const Node& tags) {
    std::vector<std::string> classes{identifier.text()};
    for (const Node& tag : tags.items(kMostProperties)) classes.push_back(tag.text());
    return classes;
}

/// The item of `list` whose "uid" is `uid`, or an absent node.
Node with_uid(const Node& list, const Node& uid) {
    constexpr std::size_t kMostDefinitions = 1'000;
    for (const Node& item : list.items(kMostDefinitions)) {
        if (uid && item["uid"].literal() == uid.literal()) return item;
    }
    return list.absent();
}

class LdtkReader {
public:
    LdtkReader(const Node& project, Reading& reading)
        : project_(project), reading_(reading), draft_(reading.draft) {}

    void read(const std::string& wanted) {
        list_levels();
        if (levels_.empty()) draft_.refuse("the project has no levels");
        const std::size_t chosen = wanted.empty() ? level_with_player() : level_named(wanted);
        read_level(levels_[chosen]);
        if (levels_.size() == 1) return;

        constexpr std::size_t kMostListed = 12;
        std::string note = "This is level " + in_quotes(names_[chosen]) + "; --level chooses from";
        for (std::size_t i = 0; i < std::min(names_.size(), kMostListed); ++i) {
            note += (i == 0 ? " " : ", ") + in_quotes(names_[i]);
        }
        draft_.notes.push_back(note + (names_.size() > kMostListed ? " and more." : "."));
    }

private:
    struct Layer {
        Node node;
        std::string name;
        Verdict verdict;
        Vec2 offset;
        Vec2 cell;
        Node definition;
    };

    /// What one value of an IntGrid, or one tile of a tileset, says of itself.
    struct Value {
        std::string name;
        Verdict verdict;
    };

    void list_levels() {
        const auto list = [&](const Node& level, const std::string& prefix) {
            if (!level.is_object()) return;
            levels_.push_back(level);
            names_.push_back(prefix + level["identifier"].text());
        };
        if (project_["layerinstances"]) list(project_, "");
        for (const Node& level : project_["levels"].items()) list(level, "");
        const Items worlds = project_["worlds"].items();
        for (const Node& world : worlds) {
            const std::string prefix = worlds.size() > 1 ? world["identifier"].text() + "/" : "";
            for (const Node& level : world["levels"].items()) list(level, prefix);
        }
    }

    std::size_t level_named(const std::string& wanted) const {
        const std::string key = lower_case(wanted);
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            const std::string name = lower_case(names_[i]);
            if (name == key || name.ends_with("/" + key)) return i;
        }
        const std::vector<std::string_view> known(names_.begin(), names_.end());
        draft_.refuse("there is no level " + in_quotes(wanted) + "; " + suggestion(wanted, known));
    }

    Clues entity_clues(const Node& entity, Vec2 origin, Vec2 cell) {
        return {.classes = entity_classes(entity["__identifier"], entity["__tags"]),
                .properties = read_ldtk_fields(entity, reading_, origin, cell)};
    }

    /// So that every level of a project has one scale.
    void measure_player() {
        for (const Node& entity : project_["defs"]["entities"].items()) {
            const Clues clues{entity_classes(entity["identifier"], entity["tags"])};
            const Verdict verdict = reading_.vocabulary.judge(clues);
            if (verdict.is(ThingKind::Player) && verdict.match != Match::Part) {
                draft_.player_height = entity["height"].number(kPixelSize);
                return;
            }
        }
    }

    std::size_t level_with_player() {
        std::optional<std::size_t> with_start;
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            for (const Node& layer : in_full(levels_[i])["layerinstances"].items()) {
                for (const Node& entity : layer["entityinstances"].items()) {
                    const Verdict verdict = reading_.vocabulary.judge(entity_clues(entity, {}, {}));
                    if (verdict.is(ThingKind::Player)) return i;
                    if (verdict.meaning == Meaning::Start && !with_start) with_start = i;
                }
            }
        }
        return with_start.value_or(0);
    }

    /// The level in its own file, if it has one that can be read.
    Node in_full(const Node& level) const {
        if (level["layerinstances"] || !level["externalrelpath"]) return level;
        Document* file = reading_.find(level["externalrelpath"].text());
        return file ? file->root() : level;
    }

    void read_level(const Node& level) {
        const Node list = in_full(level)["layerinstances"];
        if (const Node path = level["externalrelpath"]; !list && path) {
            path.error("cannot read a level from " + in_quotes(path.text()) +
                       "; keep the project and its folder of levels together");
        }
        draft_.name = level["identifier"].text();
        std::ranges::replace(draft_.name, '_', ' ');
        draft_.extent =
            Box{{}, {level["pxwid"].number(kPixelSize), level["pxhei"].number(kPixelSize)}};
        const double usual = project_["defaultgridsize"].number(kCellSize, 16);
        draft_.cell = {usual, usual};
        reading_.take_map_properties(read_ldtk_fields(in_full(level), reading_, {}, draft_.cell));
        measure_player();

        constexpr std::size_t kMostLayers = 1'000;
        const Items layers = list.items(kMostLayers);
        for (const Node& node : layers) {
            if (node["__type"].text() == "IntGrid") read_int_grid(layer_of(node, usual));
        }
        const bool has_walls = draft_.has_solid_tiles() || unnamed_values_;
        for (const Node& node : layers) {
            const std::string type = node["__type"].text();
            if (type == "Entities") {
                read_entities(layer_of(node, usual));
            } else if (type != "IntGrid") {
                read_tiles(layer_of(node, usual), has_walls);
            }
        }
        // The grid with the most cells sets the scale, whatever the project's default is.
        std::size_t most = 0;
        for (const Grid& grid : draft_.grids()) {
            const std::size_t cells = grid.rows.size() * grid.rows[0].size();
            if (cells > most) draft_.cell = grid.cell;
            most = std::max(most, cells);
        }
    }

    Layer layer_of(const Node& node, double usual_size) {
        const std::string name = node["__identifier"].text();
        const double size = node["__gridsize"].number(kCellSize, usual_size);
        const Node definition = with_uid(project_["defs"]["layers"], node["layerdefuid"]);
        Verdict verdict = reading_.vocabulary.judge({.names = {name}});
        const bool distant = definition["parallaxfactorx"].number(kPixels) != 0 ||
                             definition["parallaxfactory"].number(kPixels) != 0;
        if (distant && !verdict.asked()) verdict = Verdict::ignored("in the distance");
        const Vec2 offset{node["__pxtotaloffsetx"].number(kPixels),
                          node["__pxtotaloffsety"].number(kPixels)};
        return {node, name, verdict, offset, {size, size}, definition};
    }

    void read_entities(const Layer& layer) {
        for (const Node& entity : layer.node["entityinstances"].items()) {
            const Vec2 size{entity["width"].number(kPixelSize, layer.cell.x),
                            entity["height"].number(kPixelSize, layer.cell.y)};
            const Vec2 pivot = read_pair(entity["__pivot"], {-100, 100});
            const Vec2 at = read_pair(entity.required("px", "[x, y]"), kPixels);
            const Vec2 corner = layer.offset + at - Vec2{pivot.x * size.x, pivot.y * size.y};
            const Clues clues = entity_clues(entity, layer.offset, layer.cell);
            Object object{.verdict = object_within(reading_.vocabulary.judge(clues), layer.verdict),
                          .box = {corner, corner + size},
                          .source = source_name(layer.name, clues.label()),
                          .label = clues.label(),
                          .id = entity["iid"].literal(),
                          .properties = clues.properties};
            // A point is a cell, so a path starts from the cell that LDtk has the entity in.
            const Vec2 cell = layer.offset + Vec2{std::floor(at.x / layer.cell.x - pivot.x + 0.5),
                                                  std::floor(at.y / layer.cell.y - pivot.y + 0.5)} *
                                                 layer.cell.x;
            object.anchor = Box{cell, cell + layer.cell};
            object.shapes = {{Meaning::Unknown, outline_of(object)}};
            draft_.add(std::move(object));
        }
    }

    /// Entities are rectangles, so any other shape is a list of points called "polygon".
    static Polygon outline_of(Object& object) {
        for (Property* property : object.properties) {
            if (property->key() != "polygon" || property->cells.empty()) continue;
            Polygon polygon;
            for (const Box& cell : property->cells) polygon.push_back(cell.min);
            property->used =
                is_terrain(object.verdict.meaning) || object.verdict.meaning == Meaning::Door;
            return polygon;
        }
        if (!object.verdict.slope) return corners(object.box);
        Polygon ramp = ramp_outline(*object.verdict.slope);
        const Vec2 size = object.box.size();
        for (Vec2& point : ramp) point = object.box.min + Vec2{point.x * size.x, point.y * size.y};
        return ramp;
    }

    Grid begin_grid(const Layer& layer) {
        draft_.begin_tile_layer(layer.name);
        return draft_.empty_grid(layer.offset, layer.cell, layer.node["__cwid"].whole(kCellCount),
                                 layer.node["__chei"].whole(kCellCount));
    }

    Verdict judge_value(const Layer& layer, std::uint32_t value, std::vector<std::string> names) {
        return reading_.vocabulary.judge(
            {.classes = std::move(names), .address = layer.name + ":" + std::to_string(value)});
    }

    std::map<std::uint32_t, Value> defined_values(const Layer& layer) {
        const Node& definition = layer.definition;
        const Items list = definition["intgridvalues"].items();
        std::map<std::uint32_t, Value> values;
        for (const Node& item : list) {
            const int number = item["value"].whole({0, 1e9}, static_cast<int>(values.size()) + 1);
            const std::string name = item["identifier"].text();
            const Node group = with_uid(definition["intgridvaluesgroups"], item["groupuid"]);
            Verdict verdict = judge_value(layer, number, {name, group["identifier"].text()});
            // Beside values for walls, one for platforms is there because they differ.
            if (!verdict.asked() && verdict.meaning == Meaning::Solid && list.size() > 1 &&
                mentions(name, "platform") && !mentions(name, "solid")) {
                verdict.meaning = Meaning::OneWay;
            }
            values[number] = {name, verdict};
        }
        return values;
    }

    void read_int_grid(const Layer& layer) {
        Grid grid = begin_grid(layer);
        const std::size_t columns = grid.rows.empty() ? 0 : grid.rows[0].size();
        const std::vector<std::uint32_t> cells =
            layer.node.required("intgridcsv", "a list of cells; save it with LDtk 1.0 or later")
                .cells(columns * grid.rows.size());

        std::map<std::uint32_t, Value> values = defined_values(layer);
        Verdict outer = layer.verdict;
        const bool holds_walls = std::ranges::any_of(values, [](const auto& entry) {
            return entry.second.verdict.meaning == Meaning::Solid && !entry.second.verdict.asked();
        });
        if (outer.meaning == Meaning::Unknown && holds_walls) outer.meaning = Meaning::Solid;

        std::map<std::uint32_t, Stamp> stamps;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (cells[i] == 0) continue;
            Stamp& stamp = stamps[cells[i]];
            if (stamp.count == 0) {
                Value& value = values[cells[i]];
                if (value.name.empty()) {
                    value.name = layer.name + ":" + std::to_string(cells[i]);
                    value.verdict = object_within(judge_value(layer, cells[i], {}), value.verdict);
                }
                stamp = reading_.stamp_for(value.verdict, outer, true, false);
                stamp.source = source_name(layer.name, value.name);
                unnamed_values_ |= stamp.verdict.meaning == Meaning::Unknown;
            }
            if (stamps.size() > limits::kListItems) {
                draft_.refuse("a layer is over the limit of 100000 different values");
            }
            draft_.stamp(grid, i % columns, i / columns, stamp);
        }
        for (const auto& entry : stamps) draft_.count(entry.second);
        draft_.add(std::move(grid));
    }

    /// What the tags and the custom data of the layer's tileset say, by tile.
    const std::map<int, Value>& tagged_tiles(const Node& tileset) {
        const auto [entry, is_new] = tilesets_.try_emplace(tileset.path());
        if (!is_new) return entry->second;
        std::map<int, Clues> clues;
        for (const Node& tag : tileset["enumtags"].items()) {
            for (const Node& id : tag["tileids"].items()) {
                clues[id.whole(kPixelSize)].classes.push_back(
                    tag["enumvalueid"].text().substr(0, 200));
            }
        }
        for (const Node& data : tileset["customdata"].items()) {
            clues[data["tileid"].whole(kPixelSize)].names.push_back(data["data"].text());
        }
        for (auto& [id, tile] : clues) {
            tile.of_tile = true;
            entry->second[id] = {tile.label(), reading_.vocabulary.judge(tile)};
        }
        return entry->second;
    }

    /// Beside an IntGrid's walls, painted tiles are only pictures unless their tags say more.
    Stamp tile_stamp(const Layer& layer, const Verdict& own, bool has_walls,
                     bool among_marked) const {
        const bool stated = own.asked() || layer.verdict.asked() || own.marks_solid() ||
                            (own.basis == Basis::Class && is_specific(own.meaning));
        if (has_walls && !stated) return {Verdict::ignored("ignored")};
        return reading_.stamp_for(own, layer.verdict, true, among_marked);
    }

    void read_tiles(const Layer& layer, bool has_walls) {
        Grid grid = begin_grid(layer);
        const Node tileset = with_uid(project_["defs"]["tilesets"], layer.node["__tilesetdefuid"]);
        const std::map<int, Value>& tags = tagged_tiles(tileset);
        const bool among_marked = std::ranges::any_of(
            tags, [](const auto& entry) { return entry.second.verdict.marks_solid(); });

        std::map<int, Stamp> stamps;
        for (const char* key : {"gridtiles", "autolayertiles"}) {
            for (const Node& tile : layer.node[key].items(limits::kTiles)) {
                const Vec2 at = read_pair(tile["px"], kPixels) / layer.cell.x;
                if (at.x < 0 || at.y < 0 || at.y >= std::ssize(grid.rows) ||
                    at.x >= std::ssize(grid.rows[0])) {
                    continue;
                }
                const int id = tile["t"].whole(kPixelSize);
                Stamp& stamp = stamps[id];
                if (stamp.count == 0) {
                    const Value value = tags.contains(id) ? tags.at(id) : Value{};
                    const Verdict asked = reading_.vocabulary.judge(
                        {.address = tileset["identifier"].text() + ":" + std::to_string(id)});
                    stamp = tile_stamp(layer, asked.asked() ? asked : value.verdict, has_walls,
                                       among_marked);
                    stamp.source = source_name(layer.name, value.name);
                }
                draft_.stamp(grid, at.x, at.y, stamp);
            }
        }
        for (const auto& entry : stamps) draft_.count(entry.second);
        draft_.add(std::move(grid));
    }

    const Node& project_;
    Reading& reading_;
    Draft& draft_;
    std::vector<Node> levels_;
    std::vector<std::string> names_;
    std::map<std::string, std::map<int, Value>> tilesets_;
    bool unnamed_values_ = false;  ///< An IntGrid has cells of no known meaning.
};

}  // namespace

void read_ldtk(const Node& project, const std::string& level, Reading& reading) {
    LdtkReader(project, reading).read(level);
}

}  // namespace ledgehound::importing
