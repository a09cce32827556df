#include "sim/contact.hpp"

#include <cassert>

namespace ledgehound {
namespace {

/// A point this near a face is on it, and not yet inside.
constexpr double kOnFace = 1e-9;
/// Edges are lengthened by this, so that nothing slips through the corner between two.
constexpr double kCornerSeal = kSlop / 10;
/// Seen from a piece that turns, a straight path is a curve. It is followed in this many parts,
/// each 1.5 degrees at the fastest spin.
constexpr int kCurveParts = 16;
/// Points are taken this far inside a box, which may itself sink `kSlop` into a solid.
constexpr double kSampleInset = 0.01;
/// An anchor is this far above the ground that its thing stands on.
constexpr double kAnchorLift = 0.05;
/// Tiles a tick. A slower body cannot step over anything, as every zone is larger, so it touches
/// only where a tick leaves it. Recordings of format 1 depend on that.
constexpr double kSweptMove = 0.5;

void keep_least(std::optional<double>& least, double fraction) {
    least = std::min(least.value_or(fraction), fraction);
}

/// How far along a-b it goes in through `edge`.
std::optional<double> entry_through(const Edge& edge, Vec2 a, Vec2 b) {
    const double before = dot(a - edge.a, edge.normal);
    const double after = dot(b - edge.a, edge.normal);
    if (before < -kOnFace || after >= -kOnFace) return {};
    const double fraction = std::max(before, 0.0) / (std::max(before, 0.0) - after);
    const Vec2 along{-edge.normal.y, edge.normal.x};
    const Vec2 point = lerp(a, b, fraction);
    const bool within =
        dot(point - edge.a, along) >= -kCornerSeal && dot(point - edge.b, along) <= kCornerSeal;
    return within ? std::optional(fraction) : std::nullopt;
}

/// In the piece's own frame, where its edges keep still.
std::optional<double> entry_into(const Mechanism& piece, Tick tick, TimedPoint from,
                                 TimedPoint to) {
    const auto local = [&](double fraction) {
        const double time = std::lerp(from.time, to.time, fraction);
        return piece.pose(tick - 1 + time).to_local(lerp(from.at, to.at, fraction));
    };
    const int parts = from.time == to.time ? 1 : kCurveParts;
    std::optional<double> first;
    Vec2 a = local(0);
    for (int part = 0; part < parts && !first; ++part) {
        const Vec2 b = local((part + 1.0) / parts);
        for (const Edge& edge : piece.edges()) {
            if (const auto in = entry_through(edge, a, b)) keep_least(first, (part + *in) / parts);
        }
        a = b;
    }
    return first;
}

/// Whether the way from the anchor by `via` to `point` enters no solid, and comes out of any that
/// it starts in within the target's body.
bool leads_out(Probe& probe, const Touchable& target, Vec2 via, Vec2 point, double time) {
    const auto entry = [&](Vec2 a, Vec2 b) { return first_solid(probe, {a, time}, {b, time}); };
    if (entry(target.anchor, via) || entry(via, point)) return false;
    for (const auto& [a, b] : {std::pair{point, via}, std::pair{via, target.anchor}}) {
        if (const auto in = entry(a, b)) return target.body.contains(lerp(a, b, *in));
    }
    return true;
}

Vec2 nearest_in(const Box& box, Vec2 point) {
    return {box.x_span().inset(kSampleInset).clamp(point.x),
            box.y_span().inset(kSampleInset).clamp(point.y)};
}

/// When a span that goes by `move` overlaps another.
Span overlap_along(Span moving, double move, Span still) {
    const Span gap{still.low - moving.high, still.high - moving.low};
    if (move == 0) return gap.contains(0) ? Span{0, 1} : Span{1, 0};
    return move > 0 ? Span{gap.low / move, gap.high / move} : Span{gap.high / move, gap.low / move};
}

}  // namespace

std::optional<double> first_solid(Probe& probe, TimedPoint from, TimedPoint to) {
    assert((Span{0, 1}.contains(from.time) && Span{0, 1}.contains(to.time)));
    const std::vector<Mechanism>& mechanisms = probe.terrain().mechanisms();
    const Box region = Box::spanning(from.at, to.at).grown(kSlop);
    const auto moves = [&](int id) { return id != kFixed && mechanisms[id].piece().moves(); };
    std::optional<double> first;
    for (const Edge& edge : probe.edges(region)) {
        if (edge.material != Material::Solid || moves(edge.mechanism)) continue;
        if (const auto in = entry_through(edge, from.at, to.at)) keep_least(first, *in);
    }
    for (const int id : probe.mechanisms(region)) {
        const bool solid = mechanisms[id].piece().material == Material::Solid;
        if (!solid || !moves(id) || !probe.present(id, probe.tick())) continue;
        if (const auto in = entry_into(mechanisms[id], probe.tick(), from, to)) {
            keep_least(first, *in);
        }
    }
    return first;
}

Touchable Touchable::standing(const Box& zone, const Box& body) {
    return {zone, body, {body.centre().x, body.max.y - kAnchorLift}};
}

bool in_contact(Probe& probe, TimedPoint from, const Box& source, const Touchable& target,
                double time) {
    const auto connects = [&](Vec2 point) {
        if (first_solid(probe, from, {point, time})) return false;
        // Straight, or up its middle and then across, which clears a step that it stands beside.
        return leads_out(probe, target, point, point, time) ||
               leads_out(probe, target, {target.anchor.x, point.y}, point, time);
    };
    const Box shared{nearest_in(source, target.zone.min), nearest_in(source, target.zone.max)};
    if (connects(nearest_in(shared, target.anchor))) return true;
    for (const double x : {shared.centre().x, shared.min.x, shared.max.x}) {
        for (const double y : {shared.centre().y, shared.min.y, shared.max.y}) {
            if (connects({x, y})) return true;
        }
    }
    return false;
}

Span overlap_fractions(const Box& box, Vec2 move, const Box& zone) {
    return overlap_along({box.min.x, box.max.x}, move.x, zone.x_span())
        .within(overlap_along({box.min.y, box.max.y}, move.y, zone.y_span()))
        .within({0, 1});
}

BodySweep::BodySweep(const Character& character, Probe& probe)
    : probe_(probe), end_(character.box()), move_(character.body.position - character.previous) {
    if (length(move_) <= kSweptMove) move_ = {};
    bounds_ = end_.swept(-move_);
}

std::optional<double> BodySweep::last_touch(const Touchable& target) const {
    // From where it is now, which is known to be in the open. The straight way back may not be.
    const TimedPoint now{end_.centre()};
    if (move_ == Vec2{}) {
        const bool touches =
            came_near(target.zone, kOnFace) && in_contact(probe_, now, end_, target);
        return touches ? std::optional(1.0) : std::nullopt;
    }
    const Span during = overlap_fractions(end_.moved(-move_), move_, target.zone.grown(kOnFace));
    if (during.empty()) return {};
    for (const double time : {during.high, during.middle(), during.low}) {
        if (in_contact(probe_, now, end_.moved(move_ * (time - 1)), target, time)) return time;
    }
    return {};
}

}  // namespace ledgehound
