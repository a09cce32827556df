#pragma once

#include "support/levels.hpp"

namespace ledgehound {

/// The level's first enemy after a still target where its player stands.
inline ChaseResult chase(const std::shared_ptr<const Stage>& stage, Tick ticks = 1500) {
    const Spawn& enemy = stage->level().enemies.at(0);
    return run_chase(stage, {enemy.archetype, enemy.at, stage->level().player.at, ticks});
}

inline ChaseResult chase(const Rows& rows, const std::string& more = "") {
    return chase(stage_of(rows, more));
}

MATCHER(ArrivesCleanly, "arrives with no missed or refused link") {
    *result_listener << "ended at " << testing::PrintToString(arg.track.path.back()) << " after "
                     << arg.tally.misses << " misses and " << arg.tally.refusals << " refusals";
    return arg.arrived && arg.tally.misses == 0 && arg.tally.refusals == 0;
}

/// The level with every enemy relentless, and the player unharmed by them.
inline World hunt(const Rows& rows, const std::string& more = "") {
    Level level = level_of(rows, more);
    for (Spawn& spawn : level.enemies) spawn.relentless = true;
    return World(stage_of(level), {.invulnerable = true});
}

inline const Enemy& hunter(const World& world) {
    return world.enemies().at(0);
}

inline bool airborne(const World& world) {
    return !hunter(world).body.grounded();
}

inline bool caught(const World& world) {
    return !airborne(world) &&
           distance(hunter(world).body.position, world.player().body.position) < 2;
}

}  // namespace ledgehound
