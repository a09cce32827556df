#pragma once

#include <optional>

#include "core/buttons.hpp"
#include "physics/edge.hpp"

namespace ledgehound {

/// What a body stands on.
struct Footing {
    Vec2 normal = kUp;
    Span face;  ///< The x over which this slope goes on.
    int mechanism = kFixed;

    bool operator==(const Footing&) const = default;
};

/// All that the controller remembers of a character.
struct Body {
    Vec2 position;     ///< The middle of its feet.
    Vec2 velocity;     ///< Its own, in tiles a second. On the ground only x counts.
    double drift = 0;  ///< In the air: the sideways speed kept from the platform that it left.
    std::optional<Footing> ground;
    int facing = 1;

    Buttons held;  ///< Last tick's, to tell a press from a hold.
    Tick coyote = 0;
    Tick jump_buffer = 0;
    int air_jumps = 0;
    double dropping = 0;  ///< How far it has yet to fall before one-ways hold it again.
    Tick dashing = 0;
    Tick dash_cooldown = 0;
    bool dash_spent = false;

    bool grounded() const { return ground.has_value(); }
    /// The mechanism underfoot, or `kFixed`.
    int carrier() const { return ground ? ground->mechanism : kFixed; }
    bool operator==(const Body&) const = default;
};

/// What happened to a body in one tick.
struct StepReport {
    bool jumped = false;
    bool air_jumped = false;
    bool dashed = false;
    bool landed = false;
    double impact = 0;  ///< Its falling speed on landing.
    bool hit_wall = false;
    bool hit_head = false;
    bool crushed = false;
};

}  // namespace ledgehound
