#include "movement/controller.hpp"
#include "movement/modes/modes.hpp"

namespace ledgehound {
namespace {

/// A ladder is looked for this far beyond the head or the feet, and an opening this far to the
/// side.
constexpr double kLadderFeel = 0.05;

/// The ladder that goes on past the body's head or feet, if one does.
std::optional<Box> ladder_beyond(const StepContext& step, int vertical) {
    const Box box = step.mover.box();
    const double y = vertical < 0 ? box.min.y : box.max.y;
    return step.probe.ladder_at(
        Box::spanning({box.min.x, y}, {box.max.x, y + vertical * kLadderFeel}));
}

/// How far to the side the body must go to be wholly on the ladder.
double way_on_to(const Box& ladder, const StepContext& step) {
    const double x = step.body.position.x;
    return ladder.x_span().inset(step.gait.width / 2).clamp(x) - x;
}

bool can_climb_down(const StepContext& step) {
    const auto ladder = ladder_beyond(step, 1);
    if (!ladder) return false;
    const Vec2 aside{way_on_to(*ladder, step), 0};
    const Box box = step.mover.box();
    return !step.probe.sweep(box, aside, {}) &&
           !step.probe.sweep(box.moved(aside), {0, kLadderFeel}, {});
}

/// Corner correction, sideways: a body that just misses an opening is brought level with its floor.
void line_up_with_opening(const StepContext& step, int side, double stride) {
    const Vec2 feet = step.body.position;
    const Vec2 inside = feet + Vec2{side * (step.gait.width / 2 + kLadderFeel), 0};
    const Vec2 range{0, step.gait.corner_correction};
    const auto floor =
        step.probe.ray(inside - range, inside + range, {Material::Solid, Material::OneWay});
    if (!floor) return;
    const double dy = floor->point.y - feet.y;
    if (!step.probe.sweep(step.mover.box().moved({0, dy}), {side * kLadderFeel, 0}, {}))
        step.mover.advance({0, std::clamp(dy, -stride, stride)}, {});
}

/// Returns the ground that stopped it, if any did.
std::optional<Contact> climb_vertically(const StepContext& step, double dy) {
    Filter filter = step.mover.filter();
    // One-ways are passed for as long as the ladder goes on, and no farther.
    if (const auto below = dy > 0 ? ladder_beyond(step, 1) : std::nullopt) {
        dy = std::min(dy, below->max.y - step.body.position.y);
        filter = {};
    }
    const auto contact = step.mover.advance({0, dy}, filter);
    return contact && step.gait.can_stand_on(contact->normal) ? contact : std::nullopt;
}

}  // namespace

void catch_ladder(const StepContext& step) {
    if (!step.reaches_for_hold(step.gait.climb_speed)) return;
    const bool from_above = step.body.grounded() && step.buttons.vertical() > 0;
    if (from_above ? can_climb_down(step) : step.probe.ladder_at(step.mover.box()).has_value())
        step.take_hold(Grip::Ladder);
}

void climb_ladder(const StepContext& step) {
    Body& body = step.body;
    const Vec2 start = body.position;
    const int side = step.buttons.direction();
    const int vertical = step.buttons.vertical();
    const double stride = climbing_speed(Grip::Ladder, step.buttons, step.gait) * kTickSeconds;

    // Straight up or down, it eases on to the ladder, so that a rough catch fits a tight shaft.
    double dx = side * stride;
    if (side == 0 && vertical != 0) {
        auto ladder = ladder_beyond(step, vertical);
        if (!ladder) ladder = step.probe.ladder_at(step.mover.box());
        if (ladder) dx = std::clamp(way_on_to(*ladder, step), -stride, stride);
    }
    const bool blocked = dx != 0 && step.mover.advance({dx, 0}, {});
    if (blocked && vertical == 0) line_up_with_opening(step, side, stride);
    const bool easing = side == 0 && std::abs(body.position.x - start.x) > kSlop;
    const auto ground = vertical != 0 ? climb_vertically(step, vertical * stride) : std::nullopt;
    body.velocity = (body.position - start) / kTickSeconds;

    const bool on_ladder = step.probe.ladder_at(step.mover.box()).has_value();
    if (ground && !easing) {
        step.mover.stand_on(*ground);
    } else if (ground) {
        return;
    } else if (vertical <= 0 && !on_ladder) {
        step.mover.settle(stride);
    } else if (vertical == 0) {
        step.mover.settle(kLeastSnap);
    }
    if (on_ladder && !body.grounded()) return;
    body.grip = Grip::None;
    body.velocity.y = body.grounded() ? 0 : std::max(body.velocity.y, 0.0);
}

}  // namespace ledgehound
