#include "movement/modes/modes.hpp"

namespace ledgehound {
namespace {

/// A wall jump works from this far off the wall, and a slide needs it within the other.
constexpr double kWallJumpReach = 0.3;
constexpr double kSlideTouch = 0.03;
/// A wall's normal is at least this level: it leans no more than 30 degrees.
constexpr double kLeastUpright = 0.866;

std::optional<double> gap_to_wall(const StepContext& step, int side) {
    const auto contact = step.probe.sweep(step.mover.box(), {side * kWallJumpReach, 0}, {});
    if (!contact || std::abs(contact->normal.x) < kLeastUpright ||
        step.gait.can_stand_on(contact->normal))
        return std::nullopt;
    const double gap = kWallJumpReach * contact->time;
    return step.is_level_side(side, gap) ? std::nullopt : std::optional(gap);
}

}  // namespace

void feel_for_wall(const StepContext& step) {
    WallContact& wall = step.body.wall;
    wall.sliding = false;
    count_down(wall.coyote);
    // The way that it faces first, which in a tight shaft is the wall that it has just come to.
    for (const int side : {step.body.facing, -step.body.facing}) {
        const auto gap =
            wall.push > 0 && side == wall.side ? std::nullopt : gap_to_wall(step, side);
        if (!gap) continue;
        wall = {.side = side,
                .coyote = step.gait.coyote_ticks + 1,
                .sliding = *gap < kSlideTouch && step.buttons.direction() == side &&
                           step.body.velocity.y >= 0};
        return;
    }
}

}  // namespace ledgehound
