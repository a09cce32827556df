#include "view/editor/edit_marks.hpp"

#include "view/editor/shape_marks.hpp"
#include "view/overlay/graph_layer.hpp"

namespace ledgehound::editor {

using overlay::Pen;
using overlay::Rank;
using overlay::Sketch;

namespace {

constexpr std::size_t kLongestLabel = 56;  ///< Bytes. The panel has the whole text.

std::string shortened(const std::string& text) {
    if (text.size() <= kLongestLabel) return text;
    const std::size_t space = text.rfind(' ', kLongestLabel);
    return text.substr(0, space) + "…";
}

}  // namespace

void draw_shapes(Sketch& sketch, const EditorState& state, const Shape* hovered, bool pictured) {
    const Selection& selection = state.draft.document().selection;
    for (const Cell& cell : selection.cells) {
        if (sketch.view().overlaps(box_of(cell)))
            sketch.paint.rect(box_of(cell), faded(ink::kGold, 0.35));
    }
    for (const Shape& shape : state.draft.shapes()) {
        const bool selected = selection.things.contains(shape.thing);
        if (!selected && shape.stops.empty() && !sketch.view().overlaps(shape.box)) continue;
        draw_path(sketch, shape, selected);
        Pen pen{faded(ink::kPaper, &shape == hovered ? 0.9 : 0.3), 1};
        if (selected) pen = {ink::kGold, 2};
        if (shape.is_area()) {
            outline(sketch, shape.points, pen);
        } else if (selected || &shape == hovered || shape.thing.kind == ThingKind::Gate ||
                   shape.thing.kind == ThingKind::Scenery || !pictured) {
            sketch.outline(shape.box, pen);
        }
        if (!shape.is_area()) draw_wires(sketch, state.draft, shape, selected);
        if (selection.only() == shape.thing) draw_extent(sketch, state, shape);
    }
    if (const auto& marquee = state.tools.marquee()) {
        sketch.paint.rect(*marquee, faded(ink::kGold, 0.08));
        sketch.outline(*marquee, {ink::kGold, 1});
    }
    Points corners = state.tools.corners();
    for (const Vec2 corner : corners) sketch.paint.circle(corner, sketch.tiles(4), ink::kGold);
    if (corners.size() > 1) sketch.stroke(corners, {ink::kGold, 2});
}

void draw_handles(Sketch& sketch, const Tools& tools, const std::optional<MouseState>& mouse,
                  double reach) {
    const auto hot = mouse ? tools.handle_under(*mouse) : std::nullopt;
    for (const Handle& handle : tools.handles(reach)) {
        const bool lit = hot && hot->at == handle.at;
        const bool adds =
            handle.part == Handle::Part::NewCorner || handle.part == Handle::Part::NewStop;
        const bool routes =
            handle.part == Handle::Part::Stop || handle.part == Handle::Part::NewStop;
        const Colour colour = routes ? ink::kSpirit : ink::kGold;
        if (lit && handle.part == Handle::Part::NewStop && !tools.dragging()) {
            sketch.label("drag out a path or a patrol", handle.at + kUp * sketch.tiles(10), colour,
                         Rank::Answer);
        }
        Painter& paint = sketch.paint;
        const Within here(paint, paint.frame.at(handle.at).scaled(sketch.tiles(lit ? 1.35 : 1)));
        paint.circle({}, 6, ink::kNight);
        if (adds) {
            paint.line({-4, 0}, {4, 0}, 1.6, colour);
            paint.line({0, -4}, {0, 4}, 1.6, colour);
        } else {
            paint.circle({}, 4.5, colour);
        }
    }
}

void draw_tool(Sketch& sketch, const Tools& tools, const MouseState& mouse) {
    const Tool& tool = tools.tool();
    const Pen pen{ink::kGold, 1.5};
    if (tool.action == Tool::Action::Paint) {
        outline(sketch, tile_outline(tool.tile, cell_at(mouse.at)), pen);
    } else if (tool.action == Tool::Action::Place) {
        const Placement placement = placement_of(tool.kind, tool.variety);
        const Box box = placement == Placement::Hanging ? hanging_outline(Prop{}.length)
                                                        : info_of(tool.kind).outline;
        sketch.outline(box.moved(tools.footing(placement, mouse.at, mouse)), pen);
    } else if (tool.action != Tool::Action::Select) {
        const Vec2 corner = tools.snapped(mouse.at, mouse);
        sketch.cross(corner, 4, pen);
        if (!tools.corners().empty()) sketch.segment(tools.corners().back(), corner, pen);
    }
}

void draw_notes(Sketch& sketch, const EditorState& state) {
    for (const Note& note : state.live_check.notes()) {
        if (!note.at || !sketch.view().contains(*note.at)) continue;
        const Colour colour = note.severity == Problem::Severity::Error ? ink::kBlood : ink::kGold;
        sketch.label(shortened(note.text), *note.at + kUp * sketch.tiles(34), colour, Rank::State,
                     true);
        Painter& paint = sketch.paint;
        const Within sign(paint, paint.frame.at(*note.at).scaled(sketch.tiles(1)).at({0, -12}));
        paint.triangle({-12, 1}, {0, -21}, {12, 1}, ink::kNight);
        paint.triangle({-9, -1}, {0, -17}, {9, -1}, colour);
        paint.line({0, -12}, {0, -6}, 2, ink::kNight);
        paint.circle({0, -3.5}, 1.2, ink::kNight);
    }
}

void draw_test_chase(Sketch& sketch, const TestChase& chase) {
    for (const Enemy& runner : chase.world.enemies()) {
        sketch.outline(runner.box().grown(0.15), {ink::kSpirit, 2});
    }
    sketch.cross(chase.target, 6, {ink::kSpirit, 3});
    const std::string text = chase.arrived ? "arrived in " + overlay::seconds_text(*chase.arrived)
                                           : overlay::seconds_text(chase.world.tick());
    sketch.label(text, chase.target + kUp * 2, ink::kSpirit, Rank::Answer, true);
}

}  // namespace ledgehound::editor
