#include "editor/shapes.hpp"

#include <charconv>

#include "level/spelling.hpp"

namespace ledgehound::editor {
namespace {

struct KindInfo {
    std::string_view name;
    std::string_view key;
    bool listed;
    Box body;  ///< Of a marker, around its place.
};

/// In the order of `Kind`.
constexpr auto kKinds = std::to_array<KindInfo>({
    {"bounds", "bounds", false, {}},
    {"piece", "terrain", true, {}},
    {"exit", "exit", false, {{-0.9, -2.4}, {0.9, 0}}},
    {"arena gate", "arena.gates", true, {{-0.7, -2}, {0.7, 0}}},
    {"hint", "hints", true, {{-2, -0.5}, {2, 0.5}}},
    {"checkpoint", "checkpoints", true, {{-0.5, -1.8}, {0.5, 0}}},
    {"lever", "levers", true, {{-0.5, -1}, {0.5, 0}}},
    {"pickup", "pickups", true, {{-0.4, -0.9}, {0.4, 0}}},
    {"enemy", "enemies", true, {{-0.55, -1.6}, {0.55, 0}}},
    {"hero", "player", false, {{-0.45, -1.6}, {0.45, 0}}},
});

const KindInfo& info(Kind kind) {
    return kKinds[static_cast<std::size_t>(kind)];
}

}  // namespace

bool is_listed(Kind kind) {
    return info(kind).listed;
}

Address home_of(Kind kind) {
    return kind == Kind::Gate ? Address{"arena", "gates"} : Address{std::string(info(kind).key)};
}

Address rect_of(Thing area) {
    return area.kind == Kind::Bounds ? address_of(area) : address_of(area) / "rect";
}

std::string_view name_of(Kind kind) {
    return info(kind).name;
}

Box body_of(Kind kind) {
    return info(kind).body;
}

Address address_of(Thing thing) {
    return info(thing.kind).listed ? home_of(thing.kind) / thing.index : home_of(thing.kind);
}

Address place_of(Thing thing) {
    return thing.kind == Kind::Gate ? address_of(thing) : address_of(thing) / "at";
}

std::optional<Thing> thing_at(std::string_view place) {
    const std::string path = lower_case(place);
    for (std::size_t i = 0; i < kKinds.size(); ++i) {
        const std::string start = std::string(kKinds[i].key) + (kKinds[i].listed ? "[" : "");
        if (!path.starts_with(start)) continue;
        Thing thing{static_cast<Kind>(i)};
        std::from_chars(path.data() + start.size(), path.data() + path.size(), thing.index);
        return thing;
    }
    return std::nullopt;
}

Shape shape_of(const LevelDocument& document, Thing thing) {
    Shape shape{thing};
    if (!shape.is_area()) {
        shape.points = {document.point(place_of(thing))};
        shape.box = body_of(thing.kind).moved(shape.points[0]);
        return shape;
    }
    shape.points = document.points(address_of(thing) / "polygon");
    shape.rect = shape.points.empty();
    if (shape.rect) {
        Numbers rect = document.numbers(rect_of(thing));
        rect.resize(4, 1);
        shape.points = corners({{rect[0], rect[1]}, {rect[0] + rect[2], rect[1] + rect[3]}});
    }
    shape.box = bounds_of(shape.points);
    shape.stops = document.points(address_of(thing) / "move" / "by");
    return shape;
}

std::vector<Shape> shapes_of(const LevelDocument& document) {
    std::vector<Shape> shapes;
    for (std::size_t k = 0; k < kKinds.size(); ++k) {
        const Address home = home_of(static_cast<Kind>(k));
        const std::size_t count = kKinds[k].listed ? document.size(home) : document.has(home);
        for (std::size_t i = 0; i < count; ++i) {
            shapes.push_back(shape_of(document, {static_cast<Kind>(k), i}));
        }
    }
    return shapes;
}

std::vector<Handle> handles_of(const Shape& shape, double reach) {
    using Part = Handle::Part;
    if (!shape.is_area()) return {};
    std::vector<Handle> all;
    const Points& points = shape.points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        all.push_back({Part::Corner, i, points[i]});
        const Vec2 next = points[(i + 1) % points.size()];
        if (!shape.rect && distance(points[i], next) > 5 * reach) {
            all.push_back({Part::NewCorner, i, lerp(points[i], next, 0.5)});
        }
    }
    if (shape.thing.kind != Kind::Piece) return all;
    for (std::size_t i = 0; i < shape.stops.size(); ++i) {
        all.push_back({Part::Stop, i, shape.box.centre() + shape.stops[i]});
    }
    const Vec2 above{shape.box.centre().x, shape.box.min.y - 3 * reach};
    all.push_back({Part::NewStop, 0, shape.stops.empty() ? above : above + shape.stops.back()});
    return all;
}

std::optional<Box> selected_box(const LevelDocument& document) {
    std::optional<Box> all;
    const auto take = [&](const Box& box) { all = all.value_or(box).joined(box); };
    for (const Thing thing : document.selection.things) take(shape_of(document, thing).box);
    for (const Cell& cell : document.selection.cells) take(box_of(cell));
    return all;
}

Texts door_names(const LevelDocument& document) {
    std::set<std::string> names;
    for (std::size_t i = 0; i < document.size({"terrain"}); ++i) {
        const Address name{"terrain", i, "door", "name"};
        if (document.has(name)) names.insert(lower_case(document.text(name)));
    }
    return {names.begin(), names.end()};
}

Cell cell_at(Vec2 point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

Box box_of(Cell cell) {
    return Box{{}, {1, 1}}.moved(Vec2{1, 0} * cell.first + Vec2{0, 1} * cell.second);
}

char tile_at(const Texts& rows, Cell cell) {
    const auto [x, y] = cell;
    const bool inside = y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]);
    if (!inside || rows[y][x] == ' ') return '.';
    return rows[y][x] == 'l' ? 'L' : rows[y][x];
}

}  // namespace ledgehound::editor
