#pragma once

#include "ai/mind.hpp"

namespace ledgehound {

inline constexpr int kPlayerId = -1;

/// Something that takes time: a wind-up, one moment at which it takes effect, and a recovery.
struct Action {
    ActionKind kind = ActionKind::Melee;
    Tick age = 0;
    Tick wind_up = 0;  ///< It takes effect when `age` reaches this.
    Tick length = 0;   ///< The recovery included.
    int facing = 1;    ///< A swing keeps the direction that it began with.
    int aim = 0;       ///< Of a swing: -1 for an upward cut, 1 for a downward one.
    Vec2 target;       ///< What a shot is aimed at, or where a teleport ends.

    bool winding_up() const { return age < wind_up; }
};

/// The player, or the part of an enemy that is like the player.
struct Character {
    int id = kPlayerId;  ///< An enemy's is its place in the level's list; arena ones count on.
    const Role* role = nullptr;
    Body body;
    Vec2 previous;    ///< Its position a tick ago; or where it appeared, if it has just done so.
    Buttons buttons;  ///< What it held this tick.
    int health = 0;
    Tick stunned = 0;
    Tick invulnerable = 0;
    int stuns = 0;         ///< Of quick hits in a row.
    Tick stuns_lapse = 0;  ///< Until those are forgotten.
    Tick braced = 0;
    Tick shield_down = 0;
    std::optional<Action> action;
    std::array<Tick, kActionKinds> cooldowns{};  ///< By `ActionKind`.
    std::optional<ActionKind> queued;  ///< Pressed a little too early, to start when it can.

    Clearance clearance;  ///< A cache, which changes no result.

    const Archetype& archetype() const { return role->archetype; }
    const Gait& gait() const { return role->gait; }
    Box box() const { return gait().box(body.position); }
    Vec2 chest() const { return gait().chest(body.position); }
    bool shielded() const {
        return archetype().shield && shield_down == 0 && alive() && !body.climbing();
    }
    /// The way that it looks, or that its swing does.
    int facing() const { return action ? action->facing : body.facing; }
    bool alive() const { return health > 0; }
    Tick& cooldown(ActionKind kind) { return cooldowns[static_cast<std::size_t>(kind)]; }
    Tick cooldown(ActionKind kind) const { return cooldowns[static_cast<std::size_t>(kind)]; }
};

struct Enemy : Character {
    Mind mind;
    bool boss = false;
    AttackSlot slot;
};

/// An arrow, a bolt, a thrown snake or the tip of a tentacle.
struct Missile {
    ActionKind kind = ActionKind::Ranged;  ///< Of the attack that launched it.
    int owner = kPlayerId;
    const Role* role = nullptr;  ///< The owner's.
    Vec2 position;
    Vec2 previous;
    Vec2 velocity;
    Tick left = 0;
    bool launched_now = true;  ///< Until it has flown a tick.
};

}  // namespace ledgehound
