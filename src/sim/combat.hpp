#pragma once

#include "sim/world.hpp"

namespace ledgehound {

/// What a swing or a missile must touch to throw the lever that stands at `at`.
Box lever_box(Vec2 at);

/// Actions, missiles and harm, by the same rules for the player and for enemies.
class Combat {
public:
    Combat(World& world, Probe& probe) : world_(world), probe_(probe) {}

    /// Whether it could begin a swing or a shot now.
    static bool rested(const Character& character);

    /// Before it moves: runs its timers, and begins the action that it has pressed for.
    void read_buttons(Character& character);
    /// After everyone has moved: lands the blows that are due, and flies the missiles.
    void resolve();

    void spike(Character& character);
    /// Kills whatever its health, and leaves no body.
    void destroy(Character& character, const char* reason);

private:
    void begin(Character& character, ActionKind kind);
    void advance(Character& character);
    void swing(const Character& attacker, int facing);
    void strike_lever(std::size_t lever);
    void fire(const Character& shooter, const Action& action);
    void teleport(Character& character, Vec2 target);
    /// False once it is spent.
    bool fly(Missile& missile);
    void pull(Character& victim, const Missile& tentacle);

    /// Calls `visit` on each living character that `attacker` can hurt.
    template <typename Visit>
    void for_each_foe(int attacker, Visit visit);
    void hit(Character& victim, int damage, Vec2 knock_velocity, const char* cause);
    void kill(Character& victim, Tick linger, const char* cause);

    World& world_;
    Probe& probe_;
};

}  // namespace ledgehound
