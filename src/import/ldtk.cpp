#include "import/draft.hpp"
#include "level/spelling.hpp"

// Follows https://ldtk.io/json. Keys are in lower case because documents match them in any.

namespace ledgehound::importing {
namespace {

Vec2 read_pair(const Node& node, Span range) {
    const std::vector<Node> items = node.items(2);
    if (items.size() == 2) return {items[0].number(range), items[1].number(range)};
    if (node) node.error("expected [x, y]");
    return {};
}

Clues entity_clues(const Node& entity) {
    Clues clues{{entity["__identifier"].text()}};
    for (const Node& tag : entity["__tags"].items()) clues.names.push_back(tag.text());
    for (const Node& field : entity["fieldinstances"].items()) {
        clues.properties[lower_case(field["__identifier"].text())] = field["__value"].literal();
    }
    return clues;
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
    };

    /// One value of an IntGrid.
    struct Value {
        std::string name;
        Verdict verdict;
        std::size_t count = 0;
    };

    void list_levels() {
        const auto list = [&](const Node& level, const std::string& prefix) {
            if (!level.is_object()) return;
            levels_.push_back(level);
            names_.push_back(prefix + level["identifier"].text());
        };
        if (project_["layerinstances"]) list(project_, "");
        for (const Node& level : project_["levels"].items()) list(level, "");
        const std::vector<Node> worlds = project_["worlds"].items();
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

    std::size_t level_with_player() {
        std::optional<std::size_t> with_start;
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            for (const Node& layer : layers_of(levels_[i]).items()) {
                for (const Node& entity : layer["entityinstances"].items()) {
                    const Verdict verdict = reading_.vocabulary.judge(entity_clues(entity));
                    if (verdict.is(ThingKind::Player)) return i;
                    if (verdict.meaning == Meaning::Start && !with_start) with_start = i;
                }
            }
        }
        return with_start.value_or(0);
    }

    /// From the level's own file if it has one. Absent if that is missing.
    Node layers_of(const Node& level) const {
        Node layers = level["layerinstances"];
        if (layers || !level["externalrelpath"]) return layers;
        Document* file = reading_.find(level["externalrelpath"].text());
        return file ? file->root()["layerinstances"] : layers;
    }

    void read_level(const Node& level) {
        const Node list = layers_of(level);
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

        constexpr std::size_t kMostLayers = 1'000;
        const std::vector<Node> layers = list.items(kMostLayers);
        const bool has_int_grid = std::ranges::any_of(
            layers, [](const Node& layer) { return layer["__type"].text() == "IntGrid"; });
        for (const Node& node : layers) {
            const std::string name = node["__identifier"].text();
            const double size = node["__gridsize"].number(kCellSize, usual);
            const Layer layer{node,
                              name,
                              reading_.vocabulary.judge({{name}}),
                              {node["__pxtotaloffsetx"].number(kPixels),
                               node["__pxtotaloffsety"].number(kPixels)},
                              {size, size}};
            const std::string type = node["__type"].text();
            if (type == "IntGrid") {
                read_int_grid(layer);
            } else if (type == "Entities") {
                read_entities(layer);
            } else {
                read_tiles(layer, has_int_grid);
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

    void read_entities(const Layer& layer) {
        for (const Node& entity : layer.node["entityinstances"].items()) {
            const Vec2 size{entity["width"].number(kPixelSize, layer.cell.x),
                            entity["height"].number(kPixelSize, layer.cell.y)};
            const Vec2 pivot = read_pair(entity["__pivot"], {-100, 100});
            const Vec2 corner = layer.offset + read_pair(entity.required("px", "[x, y]"), kPixels) -
                                Vec2{pivot.x * size.x, pivot.y * size.y};
            const Clues clues = entity_clues(entity);
            draft_.add(object_within(reading_.vocabulary.judge(clues), layer.verdict),
                       {corner, corner + size}, source_name(layer.name, clues.label()));
        }
    }

    Grid empty_grid(const Layer& layer) {
        const std::size_t columns = layer.node["__cwid"].whole(kCellCount);
        const std::size_t rows = layer.node["__chei"].whole(kCellCount);
        draft_.expect_cells(columns, rows);
        return {layer.offset, layer.cell, {rows, std::string(columns, '.')}};
    }

    Verdict judge_value(const Layer& layer, std::uint32_t value, std::vector<std::string> names) {
        return reading_.vocabulary.judge(
            {.names = std::move(names), .address = layer.name + ":" + std::to_string(value)});
    }

    std::map<std::uint32_t, Value> defined_values(const Layer& layer) {
        const Node definition = with_uid(project_["defs"]["layers"], layer.node["layerdefuid"]);
        const std::vector<Node> list = definition["intgridvalues"].items();
        std::map<std::uint32_t, Value> values;
        for (const Node& item : list) {
            const int number = item["value"].whole({0, 1e9}, static_cast<int>(values.size()) + 1);
            const std::string name = item["identifier"].text();
            const Node group = with_uid(definition["intgridvaluesgroups"], item["groupuid"]);
            Verdict verdict = judge_value(layer, number, {name, group["identifier"].text()});
            // Beside values for walls, one for platforms is there because they differ.
            if (!verdict.asked && verdict.meaning == Meaning::Solid && list.size() > 1 &&
                mentions(name, "platform") && !mentions(name, "solid")) {
                verdict.meaning = Meaning::OneWay;
            }
            values[number] = {name, verdict};
        }
        return values;
    }

    void read_int_grid(const Layer& layer) {
        Grid grid = empty_grid(layer);
        const std::size_t columns = grid.rows.empty() ? 0 : grid.rows[0].size();
        const std::vector<std::uint32_t> cells =
            layer.node.required("intgridcsv", "a list of cells; save it with LDtk 1.0 or later")
                .cells(columns * grid.rows.size());

        std::map<std::uint32_t, Value> values = defined_values(layer);
        Verdict outer = layer.verdict;
        const bool holds_walls = std::ranges::any_of(values, [](const auto& entry) {
            return entry.second.verdict.meaning == Meaning::Solid && !entry.second.verdict.asked;
        });
        if (outer.meaning == Meaning::Unknown && (holds_walls || reading_.guess_ground)) {
            outer.meaning = Meaning::Solid;
        }

        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (cells[i] == 0) continue;
            Value& value = values[cells[i]];
            if (value.count++ == 0) {
                if (value.name.empty()) {
                    value.name = layer.name + ":" + std::to_string(cells[i]);
                    value.verdict = object_within(judge_value(layer, cells[i], {}), value.verdict);
                }
                value.verdict = within(value.verdict, outer);
            }
            draft_.fill(grid, i % columns, i / columns, value.verdict, layer.name, value.name);
        }
        for (const auto& [number, value] : values) {
            if (value.count == 0) continue;
            draft_.count(source_name(layer.name, value.name), value.verdict.meaning, value.count);
        }
        draft_.add(std::move(grid));
    }

    /// Painted tiles are only pictures, unless the level has nothing else to stand on.
    void read_tiles(const Layer& layer, bool has_int_grid) {
        Verdict verdict = layer.verdict;
        if (has_int_grid && !verdict.asked) verdict = {Meaning::Ignore};
        if (verdict.meaning == Meaning::Unknown && reading_.guess_ground)
            verdict = {Meaning::Solid};
        Grid grid = empty_grid(layer);
        for (const char* key : {"gridtiles", "autolayertiles"}) {
            const std::vector<Node> tiles = layer.node[key].items(limits::kTiles);
            for (const Node& tile : tiles) {
                const Vec2 at = read_pair(tile["px"], kPixels) / layer.cell.x;
                if (at.x < 0 || at.y < 0 || at.y >= std::ssize(grid.rows) ||
                    at.x >= std::ssize(grid.rows[0])) {
                    continue;
                }
                draft_.fill(grid, at.x, at.y, verdict, layer.name, "");
            }
            if (!tiles.empty())
                draft_.count(source_name(layer.name), verdict.meaning, tiles.size());
        }
        draft_.add(std::move(grid));
    }

    const Node& project_;
    Reading& reading_;
    Draft& draft_;
    std::vector<Node> levels_;
    std::vector<std::string> names_;
};

}  // namespace

void read_ldtk(const Node& project, const std::string& level, Reading& reading) {
    LdtkReader(project, reading).read(level);
}

}  // namespace ledgehound::importing
