#include "view/editor/shape_marks.hpp"

#include "level/spelling.hpp"
#include "view/editor/level_art.hpp"

namespace ledgehound::editor {

using overlay::Pen;
using overlay::Rank;
using overlay::Sketch;

namespace {

const Pen kPathPen{ink::kSpirit, 1.5, {6, 4}};

void draw_patrol(Sketch& sketch, const Shape& enemy, bool selected) {
    const Pen pen = kPathPen.with(selected ? 2 : 1.5, selected ? 1 : 0.5);
    const Vec2 waist = enemy.anchor() + kUp * 0.6;
    Vec2 from = waist;
    for (std::size_t i = 0; i < enemy.stops.size(); ++i) {
        const Vec2 to = waist + enemy.stops[i];
        if (to != from) sketch.arrow(Points{from, to}, pen);
        sketch.segment(to, enemy.anchor() + enemy.stops[i], pen);
        if (selected)
            sketch.label(std::to_string(i + 1),
                         enemy.anchor() + enemy.stops[i] - kUp * sketch.tiles(34), ink::kSpirit,
                         Rank::Answer);
        from = to;
    }
    if (enemy.stops.size() > 2) sketch.arrow(Points{from, waist + enemy.stops[0]}, pen);
}

}  // namespace

void outline(Sketch& sketch, Polygon polygon, const Pen& pen, Vec2 offset) {
    polygon.push_back(polygon.front());
    for (Vec2& corner : polygon) corner += offset;
    sketch.stroke(polygon, pen);
}

Polygon tile_outline(char tile, Cell cell) {
    Polygon polygon = tile_pieces({std::string(1, tile == '.' ? '#' : tile)})[0].polygon;
    for (Vec2& corner : polygon) corner += box_of(cell).min;
    return polygon;
}

void draw_path(Sketch& sketch, const Shape& shape, bool selected) {
    if (shape.stops.empty()) return;
    if (!shape.is_area()) return draw_patrol(sketch, shape, selected);
    Points line{shape.box.centre()};
    for (const Vec2 stop : shape.stops) {
        line.push_back(shape.box.centre() + stop);
        outline(sketch, shape.points, kPathPen.with(1, selected ? 0.8 : 0.35), stop);
    }
    sketch.arrow(line, kPathPen.with(1.5, selected ? 1 : 0.5));
}

void draw_wires(Sketch& sketch, const Draft& draft, const Shape& source, bool selected) {
    Texts doors = draft.document().texts(address_of(source.thing) / "doors");
    if (doors.empty()) return;
    std::ranges::transform(doors, doors.begin(), lower_case);
    const Pen pen{faded(ink::kGold, selected ? 1 : 0.45), 1.5, {2, 4}};
    for (const Shape& shape : draft.shapes()) {
        if (!shape.is_area()) break;  // Areas come first.
        const Address name = address_of(shape.thing) / "door" / "name";
        if (draft.document().has(name) &&
            std::ranges::count(doors, lower_case(draft.document().text(name))) > 0)
            sketch.segment(source.box.centre(), shape.box.centre(), pen);
    }
}

void draw_extent(Sketch& sketch, const EditorState& state, const Shape& shape) {
    const LevelDocument& document = state.draft.document();
    const Address home = address_of(shape.thing);
    const auto ring = [&](const std::string& key, double usual) {
        const double radius = document.number(home / key, usual);
        if (radius <= 0) return;
        sketch.paint.ring(shape.anchor(), radius, sketch.tiles(1.5), faded(ink::kBlood, 0.8));
        sketch.label(key, shape.anchor() + kUp * radius, ink::kBlood, Rank::Answer);
    };
    if (shape.thing.kind == ThingKind::Enemy) ring("reserve", Spawn{}.reserve);
    if (shape.thing.kind == ThingKind::Bell) ring("range", Bell{}.range);
    if (shape.thing.kind == ThingKind::Scenery) {
        sketch.outline(scenery_box(pictured_theme(state), document, shape.thing),
                       {faded(ink::kGold, 0.5), 1});
    }
}

}  // namespace ledgehound::editor
