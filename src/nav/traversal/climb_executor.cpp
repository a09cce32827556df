#include "nav/traversal/climb_executor.hpp"

#include "movement/controller.hpp"
#include "movement/steering.hpp"

namespace ledgehound {
namespace {

/// No climb from one hold to the next goes farther than this many bodies and spacings, or spends
/// longer than this in the air.
constexpr double kLongestClimb = 4;
constexpr Tick kLongestStep = kTicksPerSecond / 3;
/// From the ground, it takes hold this near to the start.
constexpr double kAtFoot = 0.3;

double stride_of(Grip grip, const Gait& gait) {
    return climbing_speed(grip, {}, gait) * kTickSeconds;
}

}  // namespace

Buttons ClimbExecutor::buttons(const Body& body, Tick /*now*/, const SurfaceMap& map) {
    ++ticks_;
    has_held_ = has_held_ || body.climbing();
    unsupported_ = body.supported() ? 0 : unsupported_ + 1;
    if (off_start_ && body.climbing() && ticks_ < kLongestApproach) {
        const Buttons nearer = climb_toward(body, map[from_].at(start_) + *off_start_, map.gait());
        if (!nearer.empty()) return nearer;
        at_start_ = true;
    }
    off_start_.reset();
    if (way_ != 0) return crawling(body, map);
    if (body.grip != Grip::Ladder) return to_ladder(body, map);
    const Surface& target = map[end_.surface];
    const double stride = stride_of(Grip::Ladder, map.gait());
    at_start_ = at_start_ || !map[from_].is_hold() || std::abs(start_ - body.position.x) < stride ||
                (target.is_hold() && target.span().contains(body.position.x));
    return at_start_ ? on_ladder(body, map) : climb_toward(body, map[from_].at(start_), map.gait());
}

Buttons ClimbExecutor::crawling(const Body& body, const SurfaceMap& map) const {
    if (body.grip == Grip::Crawl) return crawl_buttons(body, way_);
    // On the ground, clockwise is rightward: up the wall at that end, or over the edge.
    return Buttons::toward(way_, map[from_].end(way_) == SurfaceEnd::Wall ? -1 : 1);
}

Buttons ClimbExecutor::to_ladder(const Body& body, const SurfaceMap& map) const {
    const Gait& gait = map.gait();
    const Surface& target = map[end_.surface];
    if (has_held_ && !target.is_hold()) return steer(body, end_.x, gait);

    const Box box = gait.box(body.position);
    const bool descends = target.at(end_.x).y > body.position.y + kSlop;
    const bool touches =
        map.terrain().ladder_at(box.moved({0, descends ? kAtFoot : 0})).has_value();
    if (!touches || (body.grounded() && std::abs(start_ - body.position.x) > kAtFoot))
        return steer(body, body.grounded() && touches ? start_ : end_.x, gait);
    return Buttons::toward(0, descends ? 1 : -1);
}

Buttons ClimbExecutor::on_ladder(const Body& body, const SurfaceMap& map) const {
    const Surface& target = map[end_.surface];
    const Vec2 to = target.at(end_.x) - body.position;
    const double stride = stride_of(Grip::Ladder, map.gait());
    const int side = std::abs(to.x) > stride / 2 ? sign(to.x) : 0;
    if (target.is_hold()) {
        const int vertical = std::abs(to.y) > stride / 2 ? sign(to.y) : 0;
        // Alone, up and down also ease it on to the ladder.
        const bool over = target.span().grown(stride).contains(body.position.x);
        return Buttons::toward(over && vertical != 0 && target.span().size() < 1 ? 0 : side,
                               vertical);
    }
    // Up to the ground's height or just over it, across, and then down on to it.
    if (to.y < -kSlop) return {Button::Up};
    if (to.y > stride || side == 0) return {Button::Down};
    return Buttons::toward(side);
}

bool ClimbExecutor::is_at(const Body& body, const Surface& hold, const Gait& gait) {
    const Vec2 away = hold.nearest(body.position) - body.position;
    const double stride = stride_of(hold.grip, gait);
    // Up and down ease a climber to the middle of its ladder, which need not be where the hold is.
    return body.grip == hold.grip &&
           (hold.grip == Grip::Ladder
                ? std::abs(away.y) <= stride && std::abs(away.x) <= stride + gait.width / 2
                : length(away) <= stride);
}

bool ClimbExecutor::finished(const Body& body, Tick now, const SurfaceMap& map) const {
    if (ticks_ == 0) return false;
    const Gait& gait = map.gait();
    const double stride = stride_of(way_ != 0 ? Grip::Crawl : Grip::Ladder, gait);
    const double longest = kLongestClimb * (kHoldSpacing + gait.width + gait.height) / stride;
    if (unsupported_ > kLongestStep || ticks_ > kLongestApproach + longest) return true;
    if (body.grounded()) {
        const int surface = map.locate(body, now, from_).surface;
        return surface != from_ || (has_held_ && way_ != 0);
    }
    return end_ && is_at(body, map[end_.surface], gait) && body.climbing() &&
           map.locate(body, now).surface == end_.surface;
}

}  // namespace ledgehound
