#pragma once

#include "level/archetype.hpp"
#include "level/fields.hpp"

// The keys of an archetype, each with its sane range. attack_kinds.cpp adds its attacks.
namespace ledgehound {

// clang-format off
inline constexpr auto kMovementFields = std::to_array<Field<Movement>>({
    {"width", &Movement::width, {0.1, 16}, "The width of the body, an upright box. In tiles."},
    {"height", &Movement::height, {0.1, 16}, "The body's height. In tiles."},
    {"run_speed", &Movement::run_speed, {0, 60}, "Top speed. In tiles a second."},
    {"walk_speed", &Movement::walk_speed, {0, 60},
     "Top speed with `walk` held, as on patrol. In tiles a second."},
    {"ground_acceleration", &Movement::ground_acceleration, {1, 100'000},
     "How fast speed on the ground approaches what the buttons ask for, braking included. In "
     "tiles a second, each second."},
    {"air_acceleration", &Movement::air_acceleration, {0, 100'000},
     "The same in the air. In tiles a second, each second."},
    {"jump_height", &Movement::jump_height, {0.05, 50},
     "How high a fully held jump rises. In tiles."},
    {"time_to_apex", &Movement::time_to_apex, {0.05, 3},
     "How long that takes. The two fix launch speed and gravity. In seconds."},
    {"fall_gravity_scale", &Movement::fall_gravity_scale, {0.1, 20},
     "Gravity's factor while falling."},
    {"release_gravity_scale", &Movement::release_gravity_scale, {1, 50},
     "Gravity's factor while rising with jump released."},
    {"apex_gravity_scale", &Movement::apex_gravity_scale, {0.1, 1},
     "A further factor as the fall begins, with jump held. Below 1 it hangs."},
    {"max_fall_speed", &Movement::max_fall_speed, {1, 200}, "The fastest fall. In tiles a second."},
    {"coyote_time", &Movement::coyote_time, {0, 1},
     "How long after leaving a ledge a jump still works. In seconds."},
    {"jump_buffer", &Movement::jump_buffer, {0, 1},
     "How long before landing a press of jump still counts. In seconds."},
    {"corner_correction", &Movement::corner_correction, {0, 1},
     "How far a rising body is nudged round a corner that its head clips. In tiles."},
    {"step_height", &Movement::step_height, {0, 2}, "The highest step that it walks up. In tiles."},
    {"max_slope", &Movement::max_slope, {0, 75},
     "The steepest ground that it stands on. In degrees."},
    {"air_jumps", &Movement::air_jumps, {0, 8}, "Jumps in the air between landings."},
    {"air_jump_scale", &Movement::air_jump_scale, {0.1, 2},
     "An air jump's height, as a share of `jump_height`."},
    {"dash_speed", &Movement::dash_speed, {0, 100},
     "The speed of a dash, or 0 for no dash. In tiles a second."},
    {"dash_time", &Movement::dash_time, {0.02, 1}, "How long a dash lasts. In seconds."},
    {"dash_cooldown", &Movement::dash_cooldown, {0, 30}, "The wait after a dash. In seconds."},
    {"climb_speed", &Movement::climb_speed, {0, 20},
     "Its speed on a ladder, or 0 to use none. In tiles a second."},
    {"crawl_speed", &Movement::crawl_speed, {0, 20},
     "Its speed on fixed walls and ceilings, or 0 not to cling. In tiles a second."},
    {"wall_jump", &Movement::wall_jump,
     "It slides down a wall that it presses against, and jumps off it."},
    {"wall_slide_speed", &Movement::wall_slide_speed, {0.5, 200},
     "The fastest slide down a wall. In tiles a second."},
    {"wall_jump_scale", &Movement::wall_jump_scale, {0.1, 2},
     "A wall jump's height, as a share of `jump_height`."},
    {"wall_jump_push", &Movement::wall_jump_push, {0, 1},
     "How long a wall jump goes up and away, whatever is held. In seconds."},
    {"ledge_grab", &Movement::ledge_grab,
     "It catches a ledge that the top of its body reaches, and pulls up."},
    {"pull_up_speed", &Movement::pull_up_speed, {1, 60},
     "How fast it pulls up on to a ledge. In tiles a second."},
});

inline constexpr auto kSensesFields = std::to_array<Field<Senses>>({
    {"sight_range", &Senses::sight_range, {0, 200},
     "How far it sees before it has noticed the player. In tiles."},
    {"sight_angle", &Senses::sight_angle, {0, 360}, "The whole width of that cone. In degrees."},
    {"chase_range", &Senses::chase_range, {0, 200}, "How far it sees while chasing. In tiles."},
    {"chase_angle", &Senses::chase_angle, {0, 360},
     "The whole width of the cone while chasing. In degrees."},
    {"pit_depth", &Senses::pit_depth, {0.1, 50},
     "A drop deeper than this is a pit to its sensors. In tiles."},
    {"look_ahead", &Senses::look_ahead, {0.05, 5},
     "How far ahead it feels for walls and pits. In tiles."},
    {"ledge_scan", &Senses::ledge_scan, {0, 100},
     "How far its sensors search along a floor or ceiling for a way down or up. In tiles."},
    {"hearing", &Senses::hearing, {0, 200},
     "How far off it hears a fight, or 0 for deaf. Other noises carry by their loudness. In tiles."},
});

inline constexpr auto kLoudnessFields = std::to_array<Field<Loudness>>({
    {"run", &Loudness::run, {0, 10}, "The player's steps, when faster than a walk."},
    {"landing", &Loudness::landing, {0, 10}, "The player's hard landings."},
    {"shout", &Loudness::shout, {0, 10}, "An enemy's shout as it becomes ALERT."},
    {"missile", &Loudness::missile, {0, 10}, "The player's missile, where it comes down."},
});

inline constexpr auto kTacticsFields = std::to_array<Field<Tactics>>({
    {"guess", &Tactics::guess, {0, 10},
     "How long it supposes that the player ran on after going out of sight. In seconds."},
    {"intercept", &Tactics::intercept, {0, 20},
     "How far ahead of the player it looks for a place to get to first. In seconds."},
    {"flank", &Tactics::flank, {0, 60},
     "The longest detour that it takes to come from the player's other side. In seconds."},
    {"cover", &Tactics::cover, {0, 60},
     "How long it hides when shot from where it cannot get. In seconds."},
});

inline constexpr auto kTimingFields = std::to_array<Field<Timing>>({
    {"idle_min", &Timing::idle_min, {0, 3600}, "The shortest rest between patrols. In seconds."},
    {"idle_max", &Timing::idle_max, {0, 3600}, "The longest rest between patrols. In seconds."},
    {"patrol_min", &Timing::patrol_min, {0, 3600}, "The shortest walk on patrol. In seconds."},
    {"patrol_max", &Timing::patrol_max, {0, 3600}, "The longest walk on patrol. In seconds."},
    {"alert", &Timing::alert, {0, 60},
     "The pause between seeing the player and giving chase. In seconds."},
    {"search", &Timing::search, {0, 3600},
     "How long it looks for a target that it has lost. In seconds."},
    {"hitstun", &Timing::hitstun, {0, 60}, "How long a hit takes away control. In seconds."},
    {"invulnerable", &Timing::invulnerable, {0, 60},
     "How long after a hit it cannot be hurt. In seconds."},
    {"corpse", &Timing::corpse, {0, 3600}, "How long its body stays. In seconds."},
    {"stuns", &Timing::stuns, {0, 100},
     "How many quick hits in a row stun it before it braces, or 0 for no limit."},
    {"braced", &Timing::braced, {0, 60},
     "How long hits then hurt it but neither stun it nor cancel its attack. In seconds."},
    {"blow_gap", &Timing::blow_gap, {0, 60},
     "The least time between its swing and another enemy's from the other side. From the same "
     "side it is half as long again. In seconds."},
    {"turn_around", &Timing::turn_around, {0, 60},
     "How long it takes to turn on a player who is close behind it. In seconds."},
    {"easy", &Timing::easy, {0.1, 10},
     "On easy, the factor on an enemy's `alert`, `blow_gap`, wind-ups and cooldowns."},
    {"hard", &Timing::hard, {0.1, 10}, "The same on hard."},
});

inline constexpr auto kAttackFields = std::to_array<Field<Attack>>({
    {"reach", &Attack::reach, {0, 100},
     "From the body's front, or 0 to lack this attack. In tiles."},
    {"damage", &Attack::damage, {0, 1'000'000}, "Health taken by a hit."},
    {"wind_up", &Attack::wind_up, {0, 60}, "From the press to the blow. In seconds."},
    {"recovery", &Attack::recovery, {0, 60}, "From the blow until it can act again. In seconds."},
    {"cooldown", &Attack::cooldown, {0, 60},
     "The further wait before the same attack. In seconds."},
    {"knockback", &Attack::knockback, {0, 60},
     "The speed that a hit gives its victim. Not used by `pull`. In tiles a second."},
    {"speed", &Attack::speed, {1, 200},
     "The missile's speed. Not used by `melee`. In tiles a second."},
});

inline constexpr auto kSwingFields = joined(kAttackFields, std::to_array<Field<Attack>>({
    {"targets", &Attack::targets, {0, 1000},
     "How many it hits at once, nearest first, or 0 for all."},
    {"lunge", &Attack::lunge, {0, 60},
     "The speed of a lunge, made from the ground if forward is held as it is due. In tiles a "
     "second."},
    {"leap", &Attack::leap, {0, 60},
     "A lunge's upward speed, which makes it a pounce. In tiles a second."},
    {"lunge_time", &Attack::lunge_time, {0.02, 1},
     "A lunge takes up this much of the end of the wind-up. In seconds."},
    {"reach_up", &Attack::reach_up, {0, 100},
     "Of the upward cut, with only `up` held, or 0 for none. From the head, in tiles."},
    {"reach_down", &Attack::reach_down, {0, 100},
     "Of the downward cut, with `down` held in the air, or 0 for none. From the feet, in tiles."},
    {"bounce", &Attack::bounce, {0, 50},
     "How high a downward cut that hits throws the attacker. In tiles."},
    {"takedown", &Attack::takedown,
     "Made with `walk` held, it silently kills a light enemy that has not noticed the player."},
}));

inline constexpr auto kTeleportFields = std::to_array<Field<Teleport>>({
    {"range", &Teleport::range, {0, 200}, "The longest teleport, or 0 for none. In tiles."},
    {"warning", &Teleport::warning, {0, 60}, "How long it shows before it happens. In seconds."},
    {"cooldown", &Teleport::cooldown, {0, 600}, "The wait before the next. In seconds."},
});

inline constexpr auto kArchetypeFields = std::to_array<Field<Archetype>>({
    {"look", &Archetype::look, "What draws it: a file in assets/rigs, or in a pack's rigs.",
     {.names = Naming::Look}},
    {"tint", &Archetype::tint, "A colour to dye its look, as \"#rrggbb\", or empty for none."},
    {"navigation", choice_of<&Archetype::navigation, kNavigationNames>(),
     "`sensors` feels its way, `graph` follows proven jumps, and `hybrid` uses sensors where "
     "the graph knows nothing."},
    {"health", &Archetype::health, {1, 1'000'000}, "The damage that kills it."},
    {"heavy", &Archetype::heavy,
     "It cannot be pulled. A hit does not cancel its attack, and knocks it back a quarter as "
     "fast."},
    {"stationary", &Archetype::stationary, "It never leaves its place."},
    {"aims", &Archetype::aims, "An enemy shoots straight at the player, and not only level."},
    {"dodges", &Archetype::dodges, "Swings miss it while it dashes."},
    {"shield", &Archetype::shield,
     "It stops foes, their swings and their missiles from the front, but not a `pull`."},
    {"shield_down", &Archetype::shield_down, {0, 60},
     "How long a `pull` takes its shield away. In seconds."},
    {"roaming", &Archetype::roaming, {0, 1},
     "The chance that a patrol is a journey to other ground. Needs a graph."},
    {"keep_away", &Archetype::keep_away, {0, 100},
     "The distance that a shooter tries to keep from the player. In tiles."},
    {"ambush", &Archetype::ambush, {0, 50},
     "The highest ceiling from which a crawler drops on the player, or 0. In tiles."},
    {"next_phase", &Archetype::next_phase,
     "An archetype of the same size, which an enemy becomes when it is worn down. Not inherited."},
    {"next_phase_at", &Archetype::next_phase_at, {0, 1'000'000}, "The health at which it does."},
    {"movement", group_of<&Archetype::movement, kMovementFields>(),
     "The body, and how it runs and jumps."},
    {"senses", group_of<&Archetype::senses, kSensesFields>(), "What an enemy notices."},
    {"timing", group_of<&Archetype::timing, kTimingFields>(), "How long its states last."},
    {"loudness", group_of<&Archetype::loudness, kLoudnessFields>(),
     "How far its noises carry, as a share of a fight's."},
    {"tactics", group_of<&Archetype::tactics, kTacticsFields>(), "How an enemy hunts."},
});
// clang-format on

}  // namespace ledgehound
