#include "editor/shapes.hpp"

#include <charconv>

#include "level/spelling.hpp"

namespace ledgehound::editor {
namespace {

/// One that hangs is picked anywhere from its hook down.
void fit_prop(const LevelDocument& document, Shape& shape) {
    const Address home = address_of(shape.thing);
    shape.placement = placement_of(ThingKind::Prop, lower_case(document.text(home / "kind")));
    if (shape.placement != Placement::Hanging) return;
    shape.box =
        hanging_outline(document.number(home / "length", Prop{}.length)).moved(shape.points[0]);
}

}  // namespace

Address home_of(ThingKind kind) {
    const ThingInfo& info = info_of(kind);
    const std::string key(info.key);
    return info.parent.empty() ? Address{key} : Address{std::string(info.parent), key};
}

Address rect_of(Thing area) {
    return area.kind == ThingKind::Bounds ? address_of(area) : address_of(area) / "rect";
}

Address address_of(Thing thing) {
    return info_of(thing.kind).listed() ? home_of(thing.kind) / thing.index : home_of(thing.kind);
}

Address place_of(Thing thing) {
    const bool bare = info_of(thing.kind).form == ThingForm::Point;
    return bare ? address_of(thing) : address_of(thing) / "at";
}

std::optional<Thing> thing_at(std::string_view place) {
    const std::string path = lower_case(place);
    for (const ThingInfo& info : thing_kinds()) {
        std::string start(info.parent);
        start.append(start.empty() ? "" : ".").append(info.key).append(info.listed() ? "[" : "");
        if (!path.starts_with(start)) continue;
        Thing thing{info.kind};
        std::from_chars(path.data() + start.size(), path.data() + path.size(), thing.index);
        return thing;
    }
    return std::nullopt;
}

Box hanging_outline(double length) {
    const double half = Prop::kLanternSize.x / 2;
    return Box::spanning({-half, -half}, {half, length});
}

Shape shape_of(const LevelDocument& document, Thing thing) {
    Shape shape{thing};
    if (!shape.is_area()) {
        shape.points = {document.point(place_of(thing))};
        shape.box = info_of(thing.kind).outline.moved(shape.points[0]);
        shape.placement = info_of(thing.kind).placement;
        if (thing.kind == ThingKind::Prop) fit_prop(document, shape);
        shape.can_move = thing.kind == ThingKind::Enemy;
        if (shape.can_move) shape.stops = document.points(address_of(thing) / "patrol");
        for (Vec2& stop : shape.stops) stop -= shape.anchor();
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
    shape.can_move =
        thing.kind == ThingKind::Piece && takes_key(material_of(document, thing), "move");
    return shape;
}

std::vector<Shape> shapes_of(const LevelDocument& document) {
    std::vector<Shape> shapes;
    for (const ThingInfo& info : thing_kinds()) {
        const Address home = home_of(info.kind);
        const std::size_t count = info.listed() ? document.size(home) : document.has(home);
        for (std::size_t i = 0; i < count; ++i)
            shapes.push_back(shape_of(document, {info.kind, i}));
    }
    return shapes;
}

std::vector<Handle> handles_of(const Shape& shape, double reach) {
    using Part = Handle::Part;
    std::vector<Handle> all;
    const Points& points = shape.points;
    for (std::size_t i = 0; shape.is_area() && i < points.size(); ++i) {
        all.push_back({Part::Corner, i, points[i]});
        const Vec2 next = points[(i + 1) % points.size()];
        if (!shape.rect && distance(points[i], next) > 5 * reach) {
            all.push_back({Part::NewCorner, i, lerp(points[i], next, 0.5)});
        }
    }
    if (!shape.can_move) return all;
    for (std::size_t i = 0; i < shape.stops.size(); ++i) {
        all.push_back({Part::Stop, i, shape.anchor() + shape.stops[i]});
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

Material material_of(const LevelDocument& document, Thing piece) {
    const std::string name = lower_case(document.text(address_of(piece) / "kind"));
    const auto* found = std::ranges::find(kMaterials, name, &MaterialInfo::name);
    return found == kMaterials.end() ? Material::Solid : found->kind;
}

bool takes_key(Material material, std::string_view key) {
    if (material == Material::Ladder) return key == "kind";
    return info_of(material).ground || (key != "spring" && key != "conveyor");
}

std::vector<Address> door_lists(const LevelDocument& document) {
    std::vector<Address> lists{{"alarm", "doors"}};
    for (const ThingKind kind : {ThingKind::Pickup, ThingKind::Lever, ThingKind::Plate}) {
        for (std::size_t i = 0; i < document.size(home_of(kind)); ++i)
            lists.push_back(address_of({kind, i}) / "doors");
    }
    return lists;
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
    return inside ? usual_tile(rows[y][x]) : kEmptyTile;
}

}  // namespace ledgehound::editor
