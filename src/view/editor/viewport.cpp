#include "view/editor/viewport.hpp"

#include "level/spelling.hpp"
#include "level/terrain_reader.hpp"
#include "view/editor/inspector.hpp"
#include "view/ui/canvas.hpp"

namespace ledgehound::editor {

using overlay::Pen;
using overlay::Rank;
using overlay::Sketch;

namespace {

constexpr Span kZoom{4, 400};  ///< Tiles in the window's height.
constexpr double kZoomStep = 1.2;
constexpr double kDimming = 0.36;          ///< Of the picture, under arcs.
constexpr double kCloseUp = 26;            ///< Tiles.
constexpr std::size_t kLongestLabel = 56;  ///< Bytes. The panel has the whole text.
const Pen kPathPen{ink::kSpirit, 1.5, {6, 4}};

void outline(Sketch& sketch, Polygon polygon, const Pen& pen, Vec2 offset = {}) {
    polygon.push_back(polygon.front());
    for (Vec2& corner : polygon) corner += offset;
    sketch.stroke(polygon, pen);
}

Polygon tile_outline(char tile, Cell cell) {
    Polygon polygon = tile_pieces({std::string(1, tile == '.' ? '#' : tile)})[0].polygon;
    for (Vec2& corner : polygon) corner += box_of(cell).min;
    return polygon;
}

void draw_patrol(Sketch& sketch, const Shape& enemy, bool selected) {
    const Pen pen = kPathPen.with(selected ? 2 : 1.5, selected ? 1 : 0.5);
    const Vec2 waist = enemy.anchor() + kUp * 0.6;
    Vec2 from = waist;
    for (std::size_t i = 0; i < enemy.stops.size(); ++i) {
        const Vec2 to = waist + enemy.stops[i];
        if (to != from) sketch.arrow(Points{from, to}, pen);
        sketch.segment(to, enemy.anchor() + enemy.stops[i], pen);
        if (selected)
            sketch.label(std::to_string(i + 1), to + kUp * 0.2, ink::kSpirit, Rank::Answer);
        from = to;
    }
    if (enemy.stops.size() > 2) sketch.arrow(Points{from, waist + enemy.stops[0]}, pen);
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

/// From a lever, a plate or a key to its doors.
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

/// How far a selected thing reaches: a reserve's radius, a bell's range, or scenery's drawing.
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
    if (shape.thing.kind != ThingKind::Scenery) return;
    const Scenery scenery{shape.anchor(), document.text(home / "name", "banner"),
                          document.number(home / "scale", 1), document.flag(home / "flip")};
    if (const SceneryArt* art = find_scenery(pictured_theme(state), scenery.name))
        sketch.outline(placed_box(scenery, art->bounds), {faded(ink::kGold, 0.5), 1});
}

std::string shortened(const std::string& text) {
    if (text.size() <= kLongestLabel) return text;
    const std::size_t space = text.rfind(' ', kLongestLabel);
    return text.substr(0, space) + "…";
}

}  // namespace

void Viewport::lay_out(Vec2 window, const Box& clear) {
    const bool first = clear_ == Box{};
    camera_.window = window;
    clear_ = clear;
    if (!first) return;
    fit();
    if (!first_sight || camera_.tiles <= 1.5 * kCloseUp) return;
    camera_.tiles = kCloseUp;
    look_at(*first_sight);
}

Camera Viewport::camera_for(const LevelDocument& document) const {
    Camera camera = camera_;
    camera.centre += document.shift;
    return camera;
}

void Viewport::zoom(double notches, Vec2 pixel) {
    const Vec2 from_centre = pixel - camera_.window / 2;
    const Vec2 held = camera_.centre + from_centre / camera_.scale();
    camera_.tiles = kZoom.clamp(camera_.tiles * std::pow(kZoomStep, -notches));
    camera_.centre = held - from_centre / camera_.scale();
}

void Viewport::look_at(Vec2 point) {
    camera_.centre = point - state_.draft.document().shift;
    pan(clear_.centre() - camera_.window / 2);
}

void Viewport::fit() {
    const Texts& rows = state_.draft.tiles();
    std::optional<Box> all;
    if (!rows.empty()) all = tile_bounds(rows);
    for (const Shape& shape : state_.draft.shapes())
        all = all.value_or(shape.box).joined(shape.box);
    const Box region = all.value_or(Box{{}, {20, 10}}).grown(1);
    const double scale = Camera::fitting(region, clear_.size()).scale();
    camera_.tiles = kZoom.clamp(std::min(camera_.window.x, camera_.window.y) / scale);
    look_at(region.centre());
}

void Viewport::tick() {
    if (!state_.test_chase) return;
    state_.step_test_chase();
    if (pictured_ == state_.test_chase->graph) scene_->after_tick(state_.test_chase->world);
}

Sketch Viewport::sketch_for(const LevelDocument& document) const {
    return {camera_for(document), overlay::unit_for(camera_.window)};
}

void Viewport::draw(sf::RenderTarget& target, const std::optional<MouseState>& mouse) {
    const Tools& tools = state_.tools;
    draw_picture(target);
    const double dimming = !pictured_ ? 1 : shows_arcs ? kDimming : 0;
    Sketch under = sketch_for(state_.draft.document());
    under.paint.rect(under.view().grown(1),
                     faded(ink::kNight, state_.test_chase ? dimming / 2 : dimming));
    draw_new_tiles(under);
    if (shows_grid) draw_grid(under);
    under.finish(target);

    const bool pointing = mouse && tools.tool().action == Tool::Action::Select && !tools.dragging();
    if (shows_arcs) draw_graph(target, pointing ? mouse : std::nullopt);

    Sketch over = sketch_for(state_.draft.document());
    over.labels.reserve({{}, {clear_.min.x, camera_.window.y}});
    over.labels.reserve({{clear_.max.x, 0}, camera_.window});
    draw_shapes(over, pointing ? tools.shape_under(*mouse) : nullptr);
    draw_handles(over, mouse);
    if (mouse && !tools.dragging() && !tools.handle_under(*mouse)) draw_tool(over, *mouse);
    draw_notes(over);
    over.finish(target);
}

void Viewport::draw_picture(sf::RenderTarget& target) {
    const LoadedDocumentPtr& wanted =
        state_.test_chase ? state_.test_chase->graph : state_.live_check.picture();
    if (!wanted) return;
    const World& world = state_.test_chase ? state_.test_chase->world : *wanted->world;
    if (wanted != pictured_) {
        scene_.emplace(world, SceneOptions{.shake = false});
        pictured_ = wanted;
    }
    scene_->draw(target, world, camera_for(pictured_->document));
}

void Viewport::draw_graph(sf::RenderTarget& target, const std::optional<MouseState>& mouse) {
    if (!state_.live_check.graph()) return;
    Router& router = state_.live_check.graph()->role->router();
    if (graphed_ != state_.live_check.graph()) {
        graph_.emplace(router);
        graphed_ = state_.live_check.graph();
    }
    const overlay::Choices choices;
    const overlay::Instant now{state_.test_chase ? state_.test_chase->world : *graphed_->world,
                               choices};
    router.observe(now.world.switches(), now.world.tick());
    Sketch sketch = sketch_for(graphed_->document);
    graph_->draw(sketch, now, state_.test_chase ? 0.5 : 1.15);
    for (const int id : router.surfaces().near(sketch.view())) {
        if (state_.test_chase || state_.reach()[id]) continue;
        const Points& line = router.surfaces()[id].points;
        if (router.surfaces()[id].is_hold()) {
            sketch.paint.circle(overlay::midpoint(line), sketch.tiles(2), ink::kBlood);
            continue;
        }
        sketch.stroke(line, {ink::kBlood, 4});
        sketch.label("out of reach", overlay::midpoint(line) - kUp * sketch.tiles(32), ink::kBlood,
                     Rank::Route);
    }
    if (mouse && !state_.test_chase) graph_->draw_focus(sketch, now, mouse->at);
    sketch.finish(target);
}

void Viewport::draw_grid(Sketch& sketch) const {
    const int step = camera_.scale() >= 9 ? 1 : 10;
    const auto [low, high] = sketch.view();
    const auto colour = [](int line) { return faded(ink::kPaper, line % 10 == 0 ? 0.16 : 0.06); };
    const double width = 1 / camera_.scale();
    const auto [left, top] = cell_at(low / step);
    for (int x = left * step; x < high.x; x += step) {
        sketch.paint.rect({{x * 1.0, low.y}, {x + width, high.y}}, colour(x));
    }
    for (int y = top * step; y < high.y; y += step) {
        sketch.paint.rect({{low.x, y * 1.0}, {high.x, y + width}}, colour(y));
    }
    if (pictured_) {
        const Vec2 shift = state_.draft.document().shift - pictured_->document.shift;
        sketch.outline(pictured_->stage->level().bounds.moved(shift), {faded(ink::kPaper, 0.35)});
    }
}

/// Flat stand-ins for tiles that the picture lacks, as it lags or the level has errors.
void Viewport::draw_new_tiles(Sketch& sketch) const {
    const LevelDocument& document = state_.draft.document();
    if (pictured_ && pictured_->document.shares(document)) return;
    const Texts none;
    const Texts& old = pictured_ ? pictured_->stage->level().tiles : none;
    const Vec2 shift = pictured_ ? pictured_->document.shift - document.shift : Vec2{};
    const auto [left, top] = cell_at(sketch.view().min);
    const auto [right, bottom] = cell_at(sketch.view().max);
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            const char tile = tile_at(state_.draft.tiles(), {x, y});
            if (tile == tile_at(old, cell_at(box_of({x, y}).centre() + shift))) continue;
            sketch.paint.polygon(tile_outline(tile, {x, y}),
                                 faded(tile == '.' ? ink::kNight : ink::kMuted, 0.7));
        }
    }
}

void Viewport::draw_shapes(Sketch& sketch, const Shape* hovered) const {
    const Selection& selection = state_.draft.document().selection;
    for (const Cell& cell : selection.cells) {
        if (sketch.view().overlaps(box_of(cell)))
            sketch.paint.rect(box_of(cell), faded(ink::kGold, 0.35));
    }
    for (const Shape& shape : state_.draft.shapes()) {
        const bool selected = selection.things.contains(shape.thing);
        if (!selected && shape.stops.empty() && !sketch.view().overlaps(shape.box)) continue;
        draw_path(sketch, shape, selected);
        Pen pen{faded(ink::kPaper, &shape == hovered ? 0.9 : 0.3), 1};
        if (selected) pen = {ink::kGold, 2};
        if (shape.is_area()) {
            outline(sketch, shape.points, pen);
        } else if (selected || &shape == hovered || shape.thing.kind == ThingKind::Gate ||
                   shape.thing.kind == ThingKind::Scenery || !pictured_) {
            sketch.outline(shape.box, pen);
        }
        if (!shape.is_area()) draw_wires(sketch, state_.draft, shape, selected);
        if (selection.only() == shape.thing) draw_extent(sketch, state_, shape);
    }
    if (const auto& marquee = state_.tools.marquee()) {
        sketch.paint.rect(*marquee, faded(ink::kGold, 0.08));
        sketch.outline(*marquee, {ink::kGold, 1});
    }
    Points corners = state_.tools.corners();
    for (const Vec2 corner : corners) sketch.paint.circle(corner, sketch.tiles(4), ink::kGold);
    if (corners.size() > 1) sketch.stroke(corners, {ink::kGold, 2});
}

void Viewport::draw_handles(Sketch& sketch, const std::optional<MouseState>& mouse) const {
    const auto hot = mouse ? state_.tools.handle_under(*mouse) : std::nullopt;
    for (const Handle& handle : state_.tools.handles(kHandleReach / camera_.scale())) {
        const bool lit = hot && hot->at == handle.at;
        const bool adds =
            handle.part == Handle::Part::NewCorner || handle.part == Handle::Part::NewStop;
        const bool routes =
            handle.part == Handle::Part::Stop || handle.part == Handle::Part::NewStop;
        const Colour colour = routes ? ink::kSpirit : ink::kGold;
        if (lit && handle.part == Handle::Part::NewStop && !state_.tools.dragging()) {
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

/// What a click would do.
void Viewport::draw_tool(Sketch& sketch, const MouseState& mouse) const {
    const Tools& tools = state_.tools;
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

void Viewport::draw_notes(Sketch& sketch) const {
    for (const Note& note : state_.live_check.notes()) {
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
    if (const auto& test_chase = state_.test_chase) {
        for (const Enemy& runner : test_chase->world.enemies()) {
            sketch.outline(runner.box().grown(0.15), {ink::kSpirit, 2});
        }
        sketch.cross(test_chase->target, 6, {ink::kSpirit, 3});
        const std::string text = test_chase->arrived
                                     ? "arrived in " + overlay::seconds_text(*test_chase->arrived)
                                     : overlay::seconds_text(test_chase->world.tick());
        sketch.label(text, test_chase->target + kUp * 2, ink::kSpirit, Rank::Answer, true);
    }
}

}  // namespace ledgehound::editor
