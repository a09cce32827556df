#include "view/overlay/overlay.hpp"

#include <SFML/Window/Event.hpp>

#include <utility>

#include "view/overlay/graph_shelf.hpp"
#include "view/overlay/legend.hpp"
#include "view/overlay/mind_layer.hpp"

namespace ledgehound {

using namespace overlay;

namespace {

constexpr std::size_t kFewLinks = 30;
constexpr int kSlowest = 16;
/// A step key that is held for this many seconds repeats, at the speed of play.
constexpr double kRepeatDelay = 0.4;
constexpr double kZoomStep = 1.2;
constexpr Span kZoom{8, 60};  ///< Tiles in the window's height.

std::optional<Order> order_for(sf::Keyboard::Key key) {
    if (key >= sf::Keyboard::Num0 && key <= sf::Keyboard::Num9) {
        return Order{Order::Kind::Layer,
                     static_cast<std::size_t>(key - sf::Keyboard::Num0 + 9) % 10};
    }
    if (key >= sf::Keyboard::F2 && key <= sf::Keyboard::F9) {
        return Order{static_cast<Order::Kind>(key - sf::Keyboard::F2)};
    }
    return std::nullopt;
}

int step_way(sf::Keyboard::Key key) {
    return key == sf::Keyboard::F6 ? 1 : key == sf::Keyboard::F9 ? -1 : 0;
}

Vec2 pixel_of(int x, int y) {
    return {static_cast<double>(x), static_cast<double>(y)};
}

void draw_answer(TrailLayer& trails, const Instant& now, const Inquiry& inquiry) {
    const Explanation& answer = *inquiry.answer();
    const Role& role = inquiry.role();
    // Rejected arcs begin where the route gives up, so that part of it needs no mark of its own.
    Trail trail = trace(answer.route, inquiry.start(), role.router(), now.world.tick());
    trail.complete = trail.complete || !answer.rejections.empty();
    trails.draw(trail, role, ink::kGold);
    for (std::size_t i = answer.rejections.size(); i-- > 0;) {
        trails.draw(answer.rejections[i], role.gait, i == 0);
    }
}

/// The body where the question starts, and a flag where it ends if that is the pointer's choice.
void draw_question(Sketch& sketch, const Instant& now, const Inquiry& inquiry, bool pointing) {
    const SurfaceMap& map = inquiry.role().router().surfaces();
    const Enemy* enemy = inquiry.enemy(now.world);
    if (enemy || inquiry.start()) {
        const Box box = map.gait().box(enemy ? now.feet(*enemy)
                                             : map.position(inquiry.start(), now.world.tick()));
        sketch.paint.rect(box, faded(ink::kGold, enemy ? 0.08 : 0.25));
        sketch.outline(box, {ink::kGold, 2});
    }
    if (!pointing || !inquiry.answer() || !inquiry.answer()->goal) return;
    const Vec2 foot = map.position(inquiry.answer()->goal, now.world.tick());
    const Within flag(sketch.paint, sketch.paint.frame.at(foot).scaled(sketch.tiles(1)));
    sketch.paint.line({}, {0, -28}, 2, ink::kGold);
    sketch.paint.triangle({0, -28}, {15, -22}, {0, -16}, ink::kGold);
}

/// `pointer` is in the world. `graph` is null while it is being baked.
void draw_layers(Sketch& sketch, const Instant& now, const GraphLayer* graph,
                 const Inquiry& inquiry, std::optional<Vec2> pointer) {
    const Roll roll(sketch.view(), now.world, inquiry.enemy(now.world));
    draw_veil(sketch, now, roll);
    draw_territories(sketch, now, roll);
    if (graph) graph->draw(sketch, now, inquiry.answer() && pointer ? 0.65 : 1);
    TrailLayer trails(sketch, now.choices);
    if (inquiry.answer()) {
        draw_answer(trails, now, inquiry);
    } else if (graph && pointer) {
        graph->draw_focus(sketch, now, *pointer);
    }
    draw_minds(sketch, trails, now, roll);
    if (graph) draw_question(sketch, now, inquiry, pointer.has_value());
}

}  // namespace

struct Overlay::Parts {
    Inquiry inquiry;
    bool shown = false;
    Choices choices;
    int steps = 0;
    int held_way = 0;         ///< Of the step key that is down: 1, -1, or 0 for neither.
    double until_repeat = 0;  ///< Seconds.
    double tiles = Camera::kPlayTiles;
    std::optional<Vec2> pointer;  ///< Pixels. None while it is outside the window.
    GraphShelf graphs;
    Timings timings;
    Painter spare{Frame{}};              ///< Keeps the sketch's memory from frame to frame.
    std::vector<Panel> panels;  ///< As last drawn.

    bool press(sf::Keyboard::Key key) {
        if (key == sf::Keyboard::F1) {
            shown = !shown;
            choices.paused = false;
            return true;
        }
        const auto order = shown ? order_for(key) : std::nullopt;
        if (!order) return false;
        obey(*order);
        if (step_way(key) != 0) {
            held_way = step_way(key);
            until_repeat = kRepeatDelay;
        }
        return true;
    }

    void click(const World& world, const Camera& camera) {
        if (const Panel* panel = panel_under_pointer()) {
            if (const auto order = panel->order_at(*pointer)) obey(*order);
        } else {
            inquiry.pick(world, camera.to_world(*pointer));
        }
    }

    const Panel* panel_under_pointer() const {
        const auto found = std::ranges::find_if(
            panels, [&](const Panel& panel) { return pointer && panel.box().contains(*pointer); });
        return found == panels.end() ? nullptr : &*found;
    }

    void obey(Order order) {
        switch (order.kind) {
            case Order::Kind::Next:
                return inquiry.cycle(1);
            case Order::Kind::Previous:
                return inquiry.cycle(-1);
            case Order::Kind::Clear:
                return inquiry.clear();
            case Order::Kind::Fold:
                choices.folded = !choices.folded;
                break;
            case Order::Kind::Pause:
                choices.paused = !choices.paused;
                break;
            case Order::Kind::Step:
            case Order::Kind::Back:
                choices.paused = true;
                steps += order.kind == Order::Kind::Step ? 1 : -1;
                break;
            case Order::Kind::Slow:
                choices.slowness = choices.slowness < kSlowest ? choices.slowness * 4 : 1;
                break;
            case Order::Kind::Layer:
                choices.hidden_layers.flip(order.index);
                break;
            case Order::Kind::LinkKind:
                choices.hidden_kinds.flip(order.index);
                break;
        }
    }
};

Overlay::Overlay(const Stage& stage, bool shown) : parts_(new Parts{Inquiry(stage), shown}) {}

Overlay& Overlay::operator=(Overlay&&) noexcept = default;
Overlay::~Overlay() = default;

bool Overlay::handle(const sf::Event& event, const World& world, const Camera& camera) {
    Parts& parts = *parts_;
    if (event.type == sf::Event::KeyPressed) return parts.press(event.key.code);
    if (event.type == sf::Event::LostFocus ||
        (event.type == sf::Event::KeyReleased && step_way(event.key.code) == parts.held_way))
        release_keys();
    if (event.type == sf::Event::MouseLeft) parts.pointer.reset();
    if (event.type == sf::Event::MouseMoved) {
        parts.pointer = pixel_of(event.mouseMove.x, event.mouseMove.y);
    }
    if (!parts.shown) return false;
    if (event.type == sf::Event::MouseWheelScrolled) {
        parts.tiles = kZoom.clamp(parts.tiles * std::pow(kZoomStep, -event.mouseWheelScroll.delta));
        return true;
    }
    if (event.type != sf::Event::MouseButtonPressed) return false;
    parts.pointer = pixel_of(event.mouseButton.x, event.mouseButton.y);
    if (event.mouseButton.button == sf::Mouse::Left) parts.click(world, camera);
    if (event.mouseButton.button == sf::Mouse::Right) parts.inquiry.clear();
    return true;
}

void Overlay::draw(sf::RenderTarget& target, const World& world, const Camera& camera,
                   double alpha) {
    Parts& parts = *parts_;
    if (!parts.shown) return;
    const Vec2 window = use_pixels(target);
    std::optional<Vec2> pointer;
    if (parts.pointer && !parts.panel_under_pointer()) pointer = camera.to_world(*parts.pointer);

    const Role& role = parts.inquiry.role();
    const GraphLayer* graph = parts.graphs.find(role);
    if (graph) parts.inquiry.update(world, pointer);
    const Instant now{world, parts.choices, alpha};
    parts.panels.clear();
    parts.panels.push_back(
        Panel::legend(window, parts.choices, role, graph, parts.graphs.progress(), parts.pointer));
    parts.panels.push_back(Panel::timings(window, parts.timings));
    parts.panels.push_back(Panel::card(window, now, parts.inquiry));

    Sketch sketch(camera, unit_for(window));
    sketch.paint.take_memory_of(parts.spare);
    for (const Panel& panel : parts.panels) sketch.labels.reserve(panel.box());
    draw_layers(sketch, now, graph, parts.inquiry, pointer);
    sketch.finish(target);
    parts.spare.take_memory_of(sketch.paint);
    for (Panel& panel : parts.panels) panel.draw(target);
}

Timings& Overlay::timings() {
    return parts_->timings;
}

bool Overlay::shown() const {
    return parts_->shown;
}

bool Overlay::ready() const {
    return !shown() || parts_->graphs.find(parts_->inquiry.role());
}

bool Overlay::paused() const {
    return parts_->choices.paused;
}

double Overlay::speed() const {
    return shown() ? 1.0 / parts_->choices.slowness : 1;
}

int Overlay::take_steps(double seconds) {
    Parts& parts = *parts_;
    if (parts.held_way != 0 && paused()) parts.until_repeat -= seconds;
    for (; parts.until_repeat < 0; parts.until_repeat += kTickSeconds / speed())
        parts.steps += parts.held_way;
    return std::exchange(parts.steps, 0);
}

void Overlay::release_keys() {
    parts_->held_way = 0;
}

double Overlay::tiles() const {
    return shown() ? parts_->tiles : Camera::kPlayTiles;
}

void draw_still_overlay(sf::RenderTarget& target, const World& world, const Camera& camera,
                        const Role& role) {
    role.bake();
    Inquiry inquiry(world.stage());
    inquiry.choose(role);
    std::optional<Vec2> goal;
    const auto enemy = std::ranges::find(world.enemies(), &inquiry.role(), &Enemy::role);
    if (enemy != world.enemies().end()) {
        inquiry.pick(*enemy);
        goal = world.player().body.position;
    } else if (world.player().role == &inquiry.role() && world.level().exit) {
        inquiry.start_from(world.player().body.position);
        goal = world.level().exit;
    }
    inquiry.update(world, goal);

    Choices choices;
    choices.hidden_layers.set();
    for (const Layer layer : {Layer::Surfaces, Layer::Arcs, Layer::Boxes}) {
        choices.hidden_layers.reset(static_cast<std::size_t>(layer));
    }
    // A few arcs are clear enough without it, and the level's hints stay legible.
    if (inquiry.role().router().graph().links().size() < kFewLinks) choices.dimming /= 2;
    const GraphLayer graph(inquiry.role().router());
    Panel caption = Panel::caption(use_pixels(target), inquiry.role(), graph);
    Sketch sketch(camera, 1);
    sketch.labels.reserve(caption.box());
    draw_layers(sketch, {world, choices}, &graph, inquiry, std::nullopt);
    sketch.finish(target);
    caption.draw(target);
}

}  // namespace ledgehound
