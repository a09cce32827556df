#include "view/overlay/sketch.hpp"

#include <numeric>

namespace ledgehound::overlay {
namespace {

/// A simplified line cuts no corner by more than this, in tiles.
constexpr double kTolerance = 0.02;

double length_of(std::span<const Vec2> line) {
    double sum = 0;
    for (std::size_t i = 1; i < line.size(); ++i) sum += distance(line[i - 1], line[i]);
    return sum;
}

Vec2 point_along(std::span<const Vec2> line, double far) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double step = distance(line[i - 1], line[i]);
        if (far < step) return lerp(line[i - 1], line[i], std::max(far, 0.0) / step);
        far -= step;
    }
    return line.back();
}

/// The distances from `from` along `way` at which one coordinate is within `limits`.
Span while_within(double from, double way, Span limits) {
    if (std::abs(way) < 1e-9) return limits.contains(from) ? Span{-1e9, 1e9} : Span{1, 0};
    const double a = (limits.low - from) / way;
    const double b = (limits.high - from) / way;
    return {std::min(a, b), std::max(a, b)};
}

}  // namespace

Pen pen_for(LinkKind kind) {
    static const auto pens = std::to_array<Pen>({
        {rgb(0x62c9ff), 2, {}},
        {rgb(0xffb454), 2, {11, 4}},
        {rgb(0xff86cf), 2, {11, 3, 2.5, 3}},
        {rgb(0xb9a0ff), 2, {11, 3, 2.5, 3, 2.5, 3}},
        {rgb(0x86e58c), 2, {2.5, 3.5}},
        {rgb(0xfff07a), 2, {22, 4}},
        {rgb(0x4fe8d2), 2, {6, 4}},
        {rgb(0xe9dcff), 2, {2.5, 3, 2.5, 10}},
        {rgb(0xf0c9a0), 2, {30, 1.5}},
        {rgb(0xc6f05a), 2, {17, 1.5}},
        {rgb(0xff8a66), 2, {6, 3, 6, 8}},
        {rgb(0x7c96ff), 2, {16, 3, 6, 3}},
        {rgb(0xe070ff), 2, {16, 3, 2.5, 3, 6, 3}},
    });
    static_assert(std::tuple_size_v<decltype(pens)> >= kLinkKindNames.size());
    return pens[static_cast<std::size_t>(kind)];
}

Vec2 midpoint(std::span<const Vec2> line) {
    return point_along(line, length_of(line) / 2);
}

std::vector<Vec2> simplified(std::span<const Vec2> line) {
    if (line.size() < 3) return {line.begin(), line.end()};
    std::vector<Vec2> kept{line.front()};
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const Vec2 shortcut = nearest_on_segment(line[i], kept.back(), line[i + 1]);
        if (distance(line[i], shortcut) > kTolerance) kept.push_back(line[i]);
    }
    kept.push_back(line.back());
    return kept;
}

Sketch::Sketch(const Camera& camera, double unit)
    : paint(camera.frame()), labels(camera.window, unit), view_(camera.visible()), unit_(unit) {}

void Sketch::stroke(std::span<const Vec2> line, const Pen& pen) {
    if (line.size() < 2) return;
    if (pen.dashes[0] == 0) return paint.path(line, tiles(pen.width), pen.colour);
    double gone = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        dash(line[i - 1], line[i], gone, pen);
        gone += distance(line[i - 1], line[i]);
    }
}

/// Only the dashes in sight, of a segment that starts `gone` tiles along its line.
void Sketch::dash(Vec2 a, Vec2 b, double gone, const Pen& pen) {
    const Vec2 way = normalized(b - a);
    const Span seen = Span{0, distance(a, b)}
                          .within(while_within(a.x, way.x, {view_.min.x, view_.max.x}))
                          .within(while_within(a.y, way.y, {view_.min.y, view_.max.y}));
    if (seen.empty()) return;
    const double period = tiles(std::accumulate(pen.dashes.begin(), pen.dashes.end(), 0.0));
    double at = seen.low - std::fmod(gone + seen.low, period);
    for (std::size_t i = 0; at < seen.high; i = (i + 1) % pen.dashes.size()) {
        const Span piece = Span{at, at + tiles(pen.dashes[i])}.within(seen);
        if (i % 2 == 0 && piece.size() > 0) {
            paint.line(a + way * piece.low, a + way * piece.high, tiles(pen.width), pen.colour);
        }
        at += tiles(pen.dashes[i]);
    }
}

void Sketch::arrow(std::span<const Vec2> line, const Pen& pen) {
    if (line.size() < 2) return;
    stroke(line, pen);
    const double size = tiles(4 + 2.6 * pen.width);
    const Vec2 tip = line.back();
    const Vec2 back = normalized(point_along(line, length_of(line) - size) - tip) * size;
    paint.triangle(tip, tip + rotated(back, 0.42), tip + rotated(back, -0.42), pen.colour);
    if (pen.width > 1.2) paint.circle(line.front(), tiles(pen.width + 0.6), pen.colour);
}

void Sketch::bold_arrow(std::span<const Vec2> line, const Pen& pen) {
    const std::vector<Vec2> plain = simplified(line);
    glow(plain, pen);
    stroke(plain, {faded(ink::kNight, 0.6), pen.width + 2.5});
    arrow(plain, pen);
}

void Sketch::glow(std::span<const Vec2> line, const Pen& pen) {
    const Within faint(paint, paint.frame);
    paint.smooth = false;
    stroke(line, {faded(pen.colour, 0.18), pen.width + 7});
}

void Sketch::cross(Vec2 at, double radius, const Pen& pen) {
    for (const double side : {-1.0, 1.0}) {
        const Vec2 arm = Vec2{side, 1} * tiles(radius);
        paint.line(at - arm, at + arm, tiles(pen.width), pen.colour);
    }
}

void Sketch::outline(const Box& box, const Pen& pen) {
    // Upright lines are crisp without a fringe.
    const Within crisp(paint, paint.frame);
    paint.smooth = false;
    const double pixels = std::max(std::round(pen.width * unit_), 1.0);
    paint.outline(corners(box), pixels / paint.frame.scale(), pen.colour);
}

void Sketch::sweep(std::span<const Vec2> line, const Gait& gait, Colour colour) {
    if (line.empty()) return;
    const double whole = length_of(line);
    const double spacing = std::max(gait.width * 1.1, tiles(12));
    for (int i = 0; i <= std::ceil(whole / spacing); ++i) {
        // Counted from the landing, so that the boxes stay put as a flight is used up.
        const Box box = gait.box(point_along(line, whole - i * spacing));
        if (!box.overlaps(view_)) continue;
        outline(box, {faded(colour, 0.45)});
    }
}

void Sketch::label(std::string_view text, Vec2 at, Colour colour, Rank rank, bool filled) {
    labels.add({std::string(text), paint.frame(at), colour, rank, filled});
}

void Sketch::name(std::string_view text, std::span<const Vec2> line, Colour colour, Rank rank) {
    const Vec2 top = std::ranges::min(line, {}, &Vec2::y);
    if (top.y < std::min(line.front().y, line.back().y) - tiles(20)) {
        return label(text, top, colour, rank);
    }
    const double half = length_of(line) / 2;
    const Vec2 slope = point_along(line, half + tiles(20)) - point_along(line, half - tiles(20));
    const bool steep = std::abs(slope.y) > std::abs(slope.x);
    labels.add({std::string(text), paint.frame(midpoint(line)), colour, rank, false, steep});
}

void Sketch::finish(sf::RenderTarget& target) {
    paint.flush(target);
    labels.draw(target);
}

}  // namespace ledgehound::overlay
