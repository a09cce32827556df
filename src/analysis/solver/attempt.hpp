#pragma once

#include <functional>

#include "sim/world.hpp"

namespace ledgehound {

/// A game in progress, and the buttons that led to it. To try something out, copy it.
struct Attempt {
    using Test = std::function<bool(const World&)>;

    World world;
    Test achieved;  ///< What counts as a win, in place of leaving by the exit.
    Inputs inputs;
    int hits = 0;  ///< Taken so far, a fatal one included.
    Tick clawed_at = kNever;
    OnProgress heartbeat;  ///< Called as it is played, and may throw.

    void step(Buttons buttons) {
        if (heartbeat) heartbeat(0);
        const Role* role = player().role;
        world.step(buttons);
        if (player().role != role) clawed_at = now();
        append(inputs, buttons);
        for (const Event& event : world.events()) {
            if (event.harms_player()) ++hits;
        }
    }

    bool playing() const { return world.outcome() == Outcome::Playing && !won(); }
    bool won() const { return achieved ? achieved(world) : world.outcome() == Outcome::Won; }
    bool has_claws() const { return player().role == &world.stage().clawed_player(); }
    Tick now() const { return world.tick(); }
    const Character& player() const { return world.player(); }
    const SurfaceMap& map() const { return player().role->router().surfaces(); }
    /// None while the player is in the air.
    Spot standing() const { return map().locate(player().body, now()); }

    /// The player's router, which all attempts share, brought up to date with this one's doors.
    Router& router() const {
        Router& shared = player().role->router();
        shared.observe(world.switches(), now());
        return shared;
    }

    /// For each surface, whether a route leads there from where the player stands.
    std::vector<bool> reachable() const {
        const Spot here = standing();
        return here ? router().reachable(here.surface) : std::vector<bool>(map().size());
    }

    std::vector<bool> levers() const {
        std::vector<bool> thrown(world.level().levers.size());
        for (std::size_t i = 0; i < thrown.size(); ++i) thrown[i] = world.lever_thrown(i);
        return thrown;
    }

    /// All that the player has changed and that bears on where the player can go.
    std::vector<bool> progress() const {
        std::vector<bool> flags = levers();
        const Level& level = world.level();
        for (std::size_t i = 0; i < level.pickups.size(); ++i) {
            if (level.pickups[i].kind != PickupKind::Key) continue;
            flags.insert(flags.end(), {world.score().taken[i], world.heist().unlocked[i]});
        }
        for (std::size_t i = 0; i < level.plates.size(); ++i) flags.push_back(world.plate_down(i));
        const bool carries = level.exit_needs == ExitNeed::Relic && world.score().relics > 0;
        flags.insert(flags.end(), {has_claws(), world.heist().alarm, carries});
        return flags;
    }

    /// What `follower` would press next.
    Buttons ask(Follower& follower, const Goal& goal) const {
        // With claws the player has another graph, where the follower's links mean nothing.
        if (clawed_at == now()) follower = {};
        Probe probe = world.probe();
        Buttons buttons = follower.follow({*player().role, player().body, probe}, goal);
        // A press during one teleport would queue another.
        if (player().action) buttons.set(Button::Teleport, false);
        return buttons;
    }

    Goal goal_at(Spot spot) const { return {map().position(spot, now()), spot}; }
};

}  // namespace ledgehound
