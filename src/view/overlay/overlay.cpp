#include "view/overlay/overlay.hpp"

#include <SFML/Window/Event.hpp>

#include <utility>

#include "view/overlay/graph_cache.hpp"
#include "view/overlay/layers.hpp"
#include "view/overlay/panel.hpp"
#include "view/scene/noise_rings.hpp"

namespace ledgehound {

using namespace overlay;

namespace {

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
    if (key == sf::Keyboard::Hyphen || key == sf::Keyboard::Equal) {
        const Layer layer = key == sf::Keyboard::Hyphen ? Layer::Noises : Layer::Tactics;
        return Order{Order::Kind::Layer, static_cast<std::size_t>(layer)};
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

}  // namespace

struct Overlay::Parts {
    RouteQuery query;
    bool shown = false;
    Choices choices;
    int steps = 0;
    int held_way = 0;         ///< Of the step key that is down: 1, -1, or 0 for neither.
    double until_repeat = 0;  ///< Seconds.
    double tiles = Camera::kPlayTiles;
    std::optional<Vec2> pointer;  ///< Pixels. None while it is outside the window.
    GraphCache graphs;
    Timings timings;
    NoiseRings noises;
    Box seen;                   ///< As last drawn.
    Painter spare{Frame{}};     ///< Keeps the sketch's memory from frame to frame.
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
            query.pick(world, camera.to_world(*pointer));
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
                return query.cycle(1);
            case Order::Kind::Previous:
                return query.cycle(-1);
            case Order::Kind::Clear:
                return query.clear();
            case Order::Kind::Fold:
                choices.fold();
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

Overlay::Overlay(const Stage& stage, bool shown, View view)
    : parts_(new Parts{RouteQuery(stage), shown}) {
    if (view == View::Simple) parts_->choices.fold();
}

Overlay& Overlay::operator=(Overlay&&) noexcept = default;
Overlay::~Overlay() = default;

void Overlay::carry_on_in(const World& world, const World& before) {
    std::unique_ptr<Parts> fresh(new Parts{RouteQuery(world.stage()), shown(), parts_->choices});
    fresh->query.ask_again(parts_->query, before, world);
    fresh->tiles = parts_->tiles;
    fresh->pointer = parts_->pointer;
    parts_ = std::move(fresh);
}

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
    if (event.mouseButton.button == sf::Mouse::Right) parts.query.clear();
    return true;
}

void Overlay::after_tick(const World& world) {
    if (shown()) parts_->noises.after_tick(world, parts_->seen);
}

void Overlay::draw(sf::RenderTarget& target, const World& world, const Camera& camera,
                   double alpha) {
    Parts& parts = *parts_;
    if (!parts.shown) return;
    const Vec2 window = use_pixels(target);
    std::optional<Vec2> pointer;
    if (parts.pointer && !parts.panel_under_pointer()) pointer = camera.to_world(*parts.pointer);

    parts.seen = camera.visible();
    parts.query.follow_player(world);
    const Role& role = parts.query.role();
    const GraphLayer* graph = parts.graphs.find(role);
    if (graph) parts.query.update(world, pointer);
    const Instant now{world, parts.choices, alpha, &parts.noises};
    parts.panels.clear();
    parts.panels.push_back(
        Panel::legend(window, parts.choices, role, graph, parts.graphs.progress(), parts.pointer));
    if (!parts.choices.folded) {
        parts.panels.push_back(Panel::hunt(window, parts.choices, parts.pointer));
        parts.panels.push_back(Panel::timings(window, parts.timings));
    }
    parts.panels.push_back(Panel::card(window, now, parts.query));

    Sketch sketch(camera, unit_for(window));
    sketch.paint.take_memory_of(parts.spare);
    for (const Panel& panel : parts.panels) sketch.labels.reserve(panel.box());
    draw_layers(sketch, now, graph, parts.query, pointer);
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

Overlay::View Overlay::view() const {
    return parts_->choices.folded ? View::Simple : View::Full;
}

bool Overlay::ready() const {
    return !shown() || parts_->graphs.find(parts_->query.role());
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

double Overlay::dimming() const {
    return shown() ? kSceneDimming : 0;
}

double Overlay::tiles() const {
    return shown() ? parts_->tiles : Camera::kPlayTiles;
}

}  // namespace ledgehound
