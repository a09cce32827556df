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

/// What a body holds on to, in place of standing or falling.
enum class Grip : std::uint8_t {
    None,
    Ladder,
    Crawl,  ///< A wall or a ceiling.
    Ledge,  ///< It is pulling up, and cannot stay.
};

/// The wall that a wall jump would be made from.
struct WallContact {
    int side = 0;     ///< -1 if it is on the left. It is kept until the push has ended.
    Tick coyote = 0;  ///< While above zero, a jump is a wall jump.
    Tick push = 0;    ///< For this long the last one goes on, whatever is held.
    bool sliding = false;

    bool operator==(const WallContact&) const = default;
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
    Tick lunging = 0;

    Grip grip = Grip::None;
    /// It has dropped from a hold, and takes no other until up and down are released.
    bool letting_go = false;
    int crawl_way = 0;  ///< 1 clockwise round the piece, -1 the other way, or 0 at rest.
    Vec2 hold;  ///< Crawling: the normal of what it clings to. On a ledge: where its feet will go.
    Tick hanging = 0;     ///< On a ledge, until it pulls up.
    int left_ledge = 0;   ///< The side of a ledge that it chose to leave,
    Tick grab_block = 0;  ///< and for how long it grabs none on that side.
    WallContact wall;
    Tick sprung = 0;  ///< While it rises from a spring: 1 on the tick of the throw, and counting.

    bool grounded() const { return ground.has_value(); }
    /// On a ladder, a wall or a ceiling, where it stays with no button held.
    bool climbing() const { return grip == Grip::Ladder || grip == Grip::Crawl; }
    bool supported() const { return grounded() || climbing(); }
    /// The mechanism underfoot, or `kFixed`.
    int carrier() const { return ground ? ground->mechanism : kFixed; }
    bool operator==(const Body&) const = default;
};

/// What happened to a body in one tick.
struct StepReport {
    bool jumped = false;
    bool air_jumped = false;
    bool wall_jumped = false;
    bool dashed = false;
    bool sprung = false;
    bool took_hold = false;  ///< Of what the body's `grip` says.
    bool landed = false;
    double impact = 0;  ///< Its falling speed on landing.
    bool hit_wall = false;
    bool hit_head = false;
    bool crushed = false;
};

}  // namespace ledgehound
