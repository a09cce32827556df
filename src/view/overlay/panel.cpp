#include "view/overlay/panel.hpp"

#include <SFML/System/String.hpp>

#include <cstdio>
#include <numeric>

#include "view/overlay/hunt_layer.hpp"
#include "view/overlay/mind_layer.hpp"

namespace ledgehound::overlay {
namespace {

constexpr double kWidth = 184;  ///< Of the legend.
constexpr double kCardWidth = 400;
constexpr double kMargin = 12;
constexpr double kRow = 19;
constexpr double kKindRow = 15.5;
constexpr double kText = 13;
const Colour kDim{150, 143, 174};

/// A camera whose tiles are the panel's units, with its origin at the pixel `corner`.
Camera sheet(Vec2 window, Vec2 corner, double unit) {
    Camera camera;
    camera.window = window;
    camera.tiles = std::max(std::min(window.x, window.y), 1.0) / unit;
    camera.centre = (window / 2 - corner) / unit;
    return camera;
}

std::string counted(int count, const std::string& thing) {
    return std::to_string(count) + " " + thing + (count == 1 ? "" : "s");
}

/// In three characters or so.
std::string count_text(int count) {
    return count < 1000 ? std::to_string(count) : std::to_string((count + 500) / 1000) + "k";
}

std::string size_of(const Role& role, const GraphLayer& graph) {
    const int links = std::accumulate(graph.counts().begin(), graph.counts().end(), 0);
    const auto grounds =
        std::ranges::count(role.router().surfaces().all(), false, &Surface::is_hold);
    return counted(static_cast<int>(grounds), "surface") + ", " + counted(links, "link");
}

/// With about three figures.
std::string duration_text(double seconds) {
    const double figure = seconds < 1 ? seconds * 1000 : seconds;
    std::array<char, 32> text{};
    const int decimals = figure < 10 ? 2 : figure < 100 ? 1 : 0;
    std::snprintf(text.data(), text.size(), "%.*f %s", decimals, figure, seconds < 1 ? "ms" : "s");
    return text.data();
}

std::string remark(const RouteQuery& query) {
    if (query.answer()) return query.answer()->summary;
    return query.start() ? "point anywhere for a route"
                         : "click an enemy or the ground; the wheel zooms";
}

}  // namespace

Panel::Panel(Vec2 window, Vec2 corner, double unit)
    : sketch_(sheet(window, corner, unit), unit), unit_(unit) {}

Panel Panel::legend(Vec2 window, const Choices& choices, const Role& role, const GraphLayer* graph,
                    double baked, std::optional<Vec2> pointer) {
    const double unit = unit_for(window);
    Panel panel(window, {window.x - (kWidth + kMargin) * unit, 64 * unit}, unit);
    panel.pointer_ = pointer;
    panel.header(role, graph, baked);
    if (!choices.folded) {
        for (std::size_t i = 0; i < static_cast<std::size_t>(Layer::Noises); ++i) {
            panel.switch_row(kLayerNames[i], std::to_string((i + 1) % 10),
                             !choices.hidden_layers[i], {Order::Kind::Layer, i});
        }
        panel.rule();
        for (std::size_t i = 0; i < kLinkKindNames.size(); ++i) {
            panel.button({{4, panel.y_}, {kWidth - 4, panel.y_ + kKindRow}},
                         {Order::Kind::LinkKind, i});
            panel.kind_row(kLinkKindNames[i], pen_for(static_cast<LinkKind>(i)),
                           graph ? graph->counts()[i] : 0, !choices.hidden_kinds[i]);
        }
        panel.sketch_.cross({kMargin + 20, panel.y_ + kKindRow / 2}, 3.5,
                            kRejectedPen.with(1.5, 1));
        panel.kind_row("closed or off", kClosedPen, std::nullopt, true);
        panel.rule();
    }
    const bool slow = choices.slowness > 1;
    panel.switch_row("pause", "F5", choices.paused, {Order::Kind::Pause});
    panel.switch_row("a tick on", "F6", false, {Order::Kind::Step});
    panel.switch_row("a tick back", "F9", false, {Order::Kind::Back});
    panel.switch_row(slow ? "speed 1/" + std::to_string(choices.slowness) : "slow motion", "F7",
                     slow, {Order::Kind::Slow});
    panel.switch_row("full legend", "F4", !choices.folded, {Order::Kind::Fold});
    panel.y_ += 7;
    panel.close(kWidth);
    return panel;
}

Panel Panel::hunt(Vec2 window, const Choices& choices, std::optional<Vec2> pointer) {
    constexpr double kPadding = 6;

    const double unit = unit_for(window);
    Panel panel(window, Vec2{kMargin, 108} * unit, unit);
    panel.pointer_ = pointer;
    panel.y_ = kPadding;
    const auto section = [&](Layer layer, std::string_view key, const auto& names, auto first) {
        const auto index = static_cast<std::size_t>(layer);
        panel.switch_row(kLayerNames[index], key, choices.shows(layer),
                         {Order::Kind::Layer, index});
        for (std::size_t i = 0; i < names.size(); ++i)
            panel.kind_row(names[i], pen_for(static_cast<decltype(first)>(i)), std::nullopt,
                           choices.shows(layer));
    };
    section(Layer::Noises, "-", kNoiseNames, NoiseKind::Steps);
    section(Layer::Tactics, "=", kAimNames, Aim::Guess);
    panel.y_ += kPadding;
    panel.close(kWidth);
    return panel;
}

Panel Panel::timings(Vec2 window, const Timings& timings) {
    const std::array<std::pair<std::string_view, double>, 5> columns{
        {{"tick", timings.tick.mean()},
         {"worst tick", timings.tick.peak()},
         {"draw", timings.draw.mean()},
         {"frame", timings.frame.mean()},
         {"bake", timings.bake_seconds}}};
    constexpr double kColumn = 66;
    constexpr Vec2 kSize{5 * kColumn + kMargin, 42};
    const double unit = unit_for(window);
    Panel panel(window, window - (kSize + Vec2{kMargin, kMargin}) * unit, unit);
    double x = 0;
    for (const auto& [name, seconds] : columns) {
        x += kColumn;
        panel.write(name, {x, 13}, 11, kDim, Align::Right);
        panel.write(duration_text(seconds), {x, 29}, kText, ink::kPaper, Align::Right);
    }
    panel.y_ = kSize.y;
    panel.close(kSize.x);
    return panel;
}

Panel Panel::card(Vec2 window, const Instant& now, const RouteQuery& query) {
    const Enemy* enemy = query.enemy(now.world);
    std::vector<Transition> transitions;
    if (enemy && now.choices.shows(Layer::Transitions)) transitions = enemy->mind.transitions();
    const bool notes = query.start() && query.role().archetype.navigation == Navigation::Sensors;
    const double unit = unit_for(window);
    const double height = 32 + kRow * static_cast<double>(transitions.size() + (notes ? 1 : 0));
    // Clear of the legend, however narrow the window.
    const double left = std::min((window.x - kCardWidth * unit) / 2,
                                 window.x - (kCardWidth + kWidth + 2 * kMargin) * unit);
    Panel panel(window, {std::max(left, 0.0), kMargin * unit}, unit);

    std::string who = panel.shortened(query.role().archetype.name, 14, 80);
    if (enemy) who += " " + std::to_string(enemy->id);
    const double x = kMargin + 10 + panel.write(who, {kMargin, 16}, 14, ink::kGold);
    const bool refused = query.answer() && query.answer()->route.status != RouteStatus::Complete;
    panel.write(
        panel.shortened(remark(query), kText, kCardWidth - x - (query.start() ? 76 : kMargin)),
        {x, 16}, kText, refused ? kRejectedPen.colour : ink::kPaper);
    if (query.start() || enemy) {
        panel.button({{kCardWidth - 74, 6}, {kCardWidth - 4, 26}}, {Order::Kind::Clear});
        panel.write("clear", {kCardWidth - 40, 16}, 12, kDim, Align::Right);
        panel.key("F8", {kCardWidth - 23, 16});
    }
    double y = 16;
    if (notes)
        panel.write("It steers by sensors and never uses this graph.", {kMargin, y += kRow}, 12,
                    kDim);
    std::ranges::reverse(transitions);
    for (const Transition& change : transitions) {
        y += kRow;
        panel.write(seconds_text(change.tick), {58, y}, 12, kDim, Align::Right);
        panel.write(kStateNames[change.from], {124, y}, 11, state_colour(change.from),
                    Align::Right);
        panel.sketch_.arrow(std::array<Vec2, 2>{{{131, y}, {147, y}}}, {kDim});
        panel.write(kStateNames[change.to], {154, y}, 11, state_colour(change.to));
        panel.write(change.reason, {216, y}, kText, ink::kPaper);
    }
    panel.y_ = height;
    panel.close(kCardWidth);
    return panel;
}

Panel Panel::caption(Vec2 window, const Role& role, const GraphLayer& graph) {
    Panel panel(window, {6, 6}, 1);
    Vec2 at{kMargin, 14};
    at.x += 8 + panel.write(panel.shortened(role.archetype.name, 14, 160), at, 14, ink::kGold);
    at.x += 16 + panel.write(size_of(role, graph), at, 12, kDim);
    double width = at.x;
    for (std::size_t i = 0; i < kLinkKindNames.size(); ++i) {
        if (graph.counts()[i] == 0) continue;
        const double room = 62 + panel.width_of(kLinkKindNames[i], kText);
        if (at.x + room > window.x - kMargin) at = {kMargin, at.y + kRow};
        const Pen pen = pen_for(static_cast<LinkKind>(i));
        panel.sketch_.segment(at, at + Vec2{40, 0}, pen);
        panel.write(kLinkKindNames[i], at + Vec2{46, 0}, kText, pen.colour);
        at.x += room;
        width = std::max(width, at.x);
    }
    panel.y_ = at.y + 14;
    panel.close(width - 4);
    return panel;
}

void Panel::header(const Role& role, const GraphLayer* graph, double baked) {
    button({{4, 6}, {kWidth / 2, 32}}, {Order::Kind::Previous});
    button({{kWidth / 2, 6}, {kWidth - 4, 32}}, {Order::Kind::Next});
    key("F2", {kMargin + 11, 19});
    key("F3", {kWidth - kMargin - 11, 19});
    for (const double side : {-1.0, 1.0}) {
        const Vec2 tip{kWidth / 2 + side * 53, 19};
        sketch_.paint.triangle(tip, tip + Vec2{-side * 5, 4}, tip + Vec2{-side * 5, -4}, kDim);
    }
    write(shortened(role.archetype.name, 17, 88), {kWidth / 2, 18}, 17, ink::kGold, Align::Centre);
    write(graph ? size_of(role, *graph)
                : "baking its graph, " + std::to_string(static_cast<int>(100 * baked)) + "%",
          {kWidth / 2, 40}, 12, kDim, Align::Centre);
    y_ = 48;
    rule();
}

void Panel::switch_row(std::string_view name, std::string_view key_name, bool on, Order order) {
    const double y = y_ + kRow / 2;
    button({{4, y_}, {kWidth - 4, y_ + kRow}}, order);
    if (order.kind == Order::Kind::Step || order.kind == Order::Kind::Back) {
        const auto x = [&](double on_by) {
            return 22 + (order.kind == Order::Kind::Step ? on_by : -on_by);
        };
        sketch_.paint.triangle({x(-4), y - 4}, {x(3), y}, {x(-4), y + 4}, kDim);
        sketch_.segment({x(5), y - 5}, {x(5), y + 5}, {kDim, 2});
    } else {
        sketch_.paint.rounded({{kMargin, y - 5}, {kMargin + 20, y + 5}}, 5,
                              faded(on ? ink::kGold : kDim, on ? 0.4 : 0.25));
        sketch_.paint.circle({kMargin + (on ? 15 : 5), y}, 4, on ? ink::kGold : kDim);
    }
    write(name, {kMargin + 29, y}, kText, on ? ink::kPaper : kDim);
    key(key_name, {kWidth - kMargin - 11, y});
    y_ += kRow;
}

void Panel::kind_row(std::string_view name, const Pen& pen, std::optional<int> count, bool on) {
    const double y = y_ + kKindRow / 2;
    if (on) sketch_.segment({kMargin, y}, {kMargin + 40, y}, pen);
    write(name, {kMargin + 48, y}, kText, on ? pen.colour : faded(kDim, 0.6));
    if (count) write(count_text(*count), {kWidth - kMargin, y}, 11, kDim, Align::Right);
    y_ += kKindRow;
}

void Panel::rule() {
    sketch_.segment({kMargin, y_ + 5.5}, {kWidth - kMargin, y_ + 5.5}, {faded(kDim, 0.3)});
    y_ += 11;
}

void Panel::key(std::string_view name, Vec2 centre) {
    sketch_.paint.rounded(Box::around(centre, {10, 7}), 3, faded(kDim, 0.22));
    write(name, centre, 11, ink::kPaper, Align::Centre);
}

void Panel::button(const Box& box, Order order) {
    const Box pixels{sketch_.paint.frame(box.min), sketch_.paint.frame(box.max)};
    if (pointer_ && pixels.contains(*pointer_)) sketch_.paint.rounded(box, 4, faded(kDim, 0.2));
    buttons_.emplace_back(pixels, order);
}

double Panel::write(std::string_view text, Vec2 at, double size, Colour colour, Align align) {
    words_.push_back({std::string(text), sketch_.paint.frame(at), {size * unit_, colour, align}});
    return width_of(text, size);
}

double Panel::width_of(std::string_view text, double size) const {
    return text_width(text, {size * unit_}) / unit_;
}

std::string Panel::shortened(const std::string& text, double size, double room) const {
    if (width_of(text, size) <= room) return text;
    // No line has room for more characters than this.
    const sf::String whole = sf::String::fromUtf8(text.begin(), text.end()).substring(0, 80);
    for (std::size_t kept = whole.getSize(); kept > 0; --kept) {
        const auto bytes = whole.substring(0, kept).toUtf8();
        std::string shorter = std::string(bytes.begin(), bytes.end()) + "…";
        if (width_of(shorter, size) <= room) return shorter;
    }
    return "…";
}

void Panel::close(double width) {
    box_ = {sketch_.paint.frame({}), sketch_.paint.frame({width, y_})};
}

std::optional<Order> Panel::order_at(Vec2 pixel) const {
    for (const auto& [box, order] : buttons_) {
        if (box.contains(pixel)) return order;
    }
    return std::nullopt;
}

void Panel::draw(sf::RenderTarget& target) {
    Painter backing;
    // Opaque, so that it needs no blending. The border smooths its corners.
    backing.smooth = false;
    backing.rounded(box_, 7 * unit_, ink::kNight);
    backing.flush(target);
    backing.smooth = true;
    backing.rounded_outline(box_.grown(0.5), 7 * unit_, 1.2, mix(ink::kNight, kDim, 0.55));
    backing.flush(target);
    sketch_.finish(target);
    for (const Words& words : words_) draw_text(target, words.text, words.at, words.style);
}

}  // namespace ledgehound::overlay
