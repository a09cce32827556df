#include "view/editor/viewport.hpp"

#include "level/terrain_reader.hpp"
#include "view/editor/analysis_layers.hpp"
#include "view/editor/edit_marks.hpp"
#include "view/editor/shape_marks.hpp"

namespace ledgehound::editor {

using overlay::Rank;
using overlay::Sketch;

namespace {

constexpr Span kZoom{4, 400};  ///< Tiles in the window's height.
constexpr double kZoomStep = 1.2;
constexpr double kDimming = 0.36;      ///< Of the picture, under arcs.
constexpr double kShadeDimming = 0.6;  ///< Under the catch map, whose colours are a sunset's.
constexpr double kCloseUp = 26;        ///< Tiles.
constexpr double kHandleReach = 8;     ///< In the overlay's pixels.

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

double Viewport::handle_reach() const {
    return kHandleReach * overlay::unit_for(camera_.window) / camera_.scale();
}

const World* Viewport::moving_world() const {
    if (const SeekablePlayback* playback = state_.solver_run.playback()) return &playback->world();
    return state_.test_chase ? &state_.test_chase->world : nullptr;
}

void Viewport::tick() {
    SeekablePlayback* playback = state_.solver_run.playback();
    if (playback ? playback->paused || playback->at_end() : !state_.test_chase) return;
    const World& world = *moving_world();
    const bool in_step =
        pictured_ && pictured_->stage.get() == &world.stage() && scene_tick_ == world.tick();
    if (playback) {
        playback->step();
        follow(*playback);
    } else {
        state_.step_test_chase();
    }
    if (!in_step) return;
    scene_->after_tick(world);
    scene_tick_ = world.tick();
}

/// Pans just far enough to keep the player off the edges, unless the whole level is in view.
void Viewport::follow(const SeekablePlayback& playback) {
    const Camera camera = camera_for(playback.level()->document);
    const Box seen{camera.to_world(clear_.min), camera.to_world(clear_.max)};
    if (seen.contains(playback.world().level().bounds)) return;
    const Box middle = Box::around(seen.centre(), seen.half() / 2);
    const Vec2 at = playback.world().player().chest();
    camera_.centre += at - middle.clamp(at);
}

Sketch Viewport::sketch_for(const LevelDocument& document) const {
    return {camera_for(document), overlay::unit_for(camera_.window)};
}

void Viewport::draw(sf::RenderTarget& target, const std::optional<MouseState>& mouse) {
    const Tools& tools = state_.tools;
    draw_picture(target);
    // The arcs would hide the run and the shading.
    const bool arcs = shows_arcs && !state_.solver_run.playback() && !state_.catch_map.guards();
    double dimming = arcs ? kDimming : 0;
    if (state_.catch_map.guards()) dimming = kShadeDimming;
    if (!pictured_) dimming = 1;
    Sketch under = sketch_for(state_.draft.document());
    under.paint.rect(under.view().grown(1),
                     faded(ink::kNight, moving_world() ? dimming / 2 : dimming));
    draw_new_tiles(under);
    if (shows_grid) draw_grid(under);
    under.finish(target);

    const bool pointing = mouse && tools.tool().action == Tool::Action::Select && !tools.dragging();
    if (arcs) draw_graph(target, pointing ? mouse : std::nullopt);
    draw_analysis(target, pointing ? mouse : std::nullopt);

    Sketch over = sketch_for(state_.draft.document());
    over.labels.reserve({{}, {clear_.min.x, camera_.window.y}});
    over.labels.reserve({{clear_.max.x, 0}, camera_.window});
    draw_shapes(over, state_, pointing ? tools.shape_under(*mouse) : nullptr, pictured_ != nullptr);
    draw_handles(over, tools, mouse, handle_reach());
    if (mouse && !tools.dragging() && !tools.handle_under(*mouse)) draw_tool(over, tools, *mouse);
    draw_notes(over, state_);
    if (state_.test_chase) draw_test_chase(over, *state_.test_chase);
    over.finish(target);
}

void Viewport::draw_picture(sf::RenderTarget& target) {
    const SeekablePlayback* playback = state_.solver_run.playback();
    const LoadedDocumentPtr& wanted = playback            ? playback->level()
                                      : state_.test_chase ? state_.test_chase->graph
                                                          : state_.live_check.picture();
    if (!wanted) return;
    const World& world = moving_world() ? *moving_world() : *wanted->world;
    if (wanted != pictured_) {
        scene_.emplace(world, SceneOptions{.shake = false});
        pictured_ = wanted;
    } else if (scene_tick_ != world.tick()) {
        scene_->reset(world);
        if (playback) follow(*playback);
    }
    scene_tick_ = world.tick();
    scene_->draw(target, world, camera_for(pictured_->document));
}

void Viewport::draw_analysis(sf::RenderTarget& target,
                             const std::optional<MouseState>& mouse) const {
    constexpr double kStale = 0.4;
    if (const SeekablePlayback* playback = state_.solver_run.playback()) {
        Sketch sketch = sketch_for(playback->level()->document);
        draw_playback(sketch, *playback);
        sketch.finish(target);
    }
    if (const auto& measure = state_.catch_map.measure(); measure && measure->times) {
        const bool current = measure->document.shares(state_.draft.document());
        Sketch sketch = sketch_for(measure->document);
        draw_catch_times(sketch, *measure->times,
                         mouse && current ? std::optional(mouse->at) : std::nullopt,
                         current ? 1 : kStale);
        sketch.finish(target);
    }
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
    const int step = camera_.scale() >= 9 * overlay::unit_for(camera_.window) ? 1 : 10;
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

}  // namespace ledgehound::editor
