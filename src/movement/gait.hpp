#pragma once

#include "core/box.hpp"
#include "core/ticks.hpp"
#include "level/archetype.hpp"

namespace ledgehound {

/// Movement settings, and what follows from them.
struct Gait : Movement {
    // Shares of the body's height, from its feet.
    static constexpr double kKneeHeight = 0.2;
    static constexpr double kChestHeight = 0.6;
    static constexpr double kEyeHeight = 0.85;
    static constexpr double kSwingHeight = 1.15;  ///< A swing arcs a little over the head.
    /// An upward or downward cut goes this share of its reach to each side.
    static constexpr double kCutSpread = 0.5;
    /// Keeps a slope of exactly the limit walkable, however it rounds.
    static constexpr double kSlopeTolerance = 1e-6;

    explicit Gait(const Movement& movement)
        : Movement(movement),
          gravity(2 * jump_height / (time_to_apex * time_to_apex)),
          jump_speed(2 * jump_height / time_to_apex),
          air_jump_speed(jump_speed * std::sqrt(air_jump_scale)),
          wall_jump_speed(jump_speed * std::sqrt(wall_jump_scale)),
          min_lift(std::cos(radians(max_slope)) - kSlopeTolerance),
          steepest(std::tan(radians(max_slope))),
          apex_ticks(to_ticks(time_to_apex)),
          coyote_ticks(to_ticks(coyote_time)),
          buffer_ticks(to_ticks(jump_buffer)),
          dash_ticks(to_ticks(dash_time)) {}

    Box box(Vec2 feet) const {
        return {{feet.x - width / 2, feet.y - height}, {feet.x + width / 2, feet.y}};
    }
    /// The room that it takes up with its feet anywhere in `feet`.
    Box room(const Box& feet) const { return box(feet.min).joined(box(feet.max)); }
    /// What a swing of this `reach` hits: from the body's middle to `reach` past its front.
    Box strike_zone(Vec2 feet, int facing, double reach) const {
        return Box::spanning(feet,
                             feet + Vec2{facing * (width / 2 + reach), -height * kSwingHeight});
    }
    /// The same for a cut that is aimed up (-1), forward (0) or down (1).
    Box strike_zone(Vec2 feet, int facing, int aim, const Attack& swing, double share = 1) const {
        if (aim == 0) return strike_zone(feet, facing, swing.reach * share);
        const double reach = share * (aim < 0 ? swing.reach_up : swing.reach_down);
        const Vec2 root = feet + kUp * (height * (aim < 0 ? kChestHeight : kKneeHeight));
        const double tip = aim < 0 ? feet.y - height - reach : feet.y + reach;
        const double half = width / 2 + reach * kCutSpread;
        return Box::spanning(root - Vec2{half, 0}, {root.x + half, tip});
    }
    Vec2 chest(Vec2 feet) const { return {feet.x, feet.y - height * kChestHeight}; }
    Vec2 eyes(Vec2 feet) const { return {feet.x, feet.y - height * kEyeHeight}; }
    /// Whether feet that far above or below its own are on much the same level.
    bool level_with(double rise) const { return std::abs(rise) < height + 1; }
    bool can_stand_on(Vec2 normal) const { return -normal.y >= min_lift; }
    /// How far above its feet it can catch a ledge.
    double grab_height() const { return ledge_grab ? height : 0; }
    /// The ground that it covers from rest to `speed`, and again in braking from it.
    double runway(double speed) const { return speed * speed / (2 * ground_acceleration); }
    double runway() const { return runway(run_speed); }

    double gravity;
    double jump_speed;
    double air_jump_speed;
    double wall_jump_speed;
    double min_lift;  ///< The least upward part of a normal that is still ground.
    double steepest;  ///< The steepest ground, as rise over run.
    Tick apex_ticks;
    Tick coyote_ticks;
    Tick buffer_ticks;
    Tick dash_ticks;
};

}  // namespace ledgehound
