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

inline constexpr auto kTeleportFields = std::to_array<Field<Teleport>>({
    {"range", &Teleport::range, {0, 200}, "The longest teleport, or 0 for none. In tiles."},
    {"warning", &Teleport::warning, {0, 60}, "How long it shows before it happens. In seconds."},
    {"cooldown", &Teleport::cooldown, {0, 600}, "The wait before the next. In seconds."},
});

inline constexpr auto kArchetypeFields = std::to_array<Field<Archetype>>({
    {"look", &Archetype::look, "What draws it: a file in assets/rigs.", {.names = Naming::Look}},
    {"navigation", choice_of<&Archetype::navigation, kNavigationNames>(),
     "`sensors` feels its way, `graph` follows proven jumps, and `hybrid` uses sensors where "
     "the graph knows nothing."},
    {"health", &Archetype::health, {1, 1'000'000}, "The damage that kills it."},
    {"heavy", &Archetype::heavy,
     "It cannot be pulled. A hit does not cancel its attack, and knocks it back a quarter as "
     "fast."},
    {"stationary", &Archetype::stationary, "It never leaves its place."},
    {"aims", &Archetype::aims, "An enemy shoots straight at the player, and not only level."},
    {"roaming", &Archetype::roaming, {0, 1},
     "The chance that a patrol is a journey to other ground. Needs a graph."},
    {"keep_away", &Archetype::keep_away, {0, 100},
     "The distance that a shooter tries to keep from the player. In tiles."},
    {"ambush", &Archetype::ambush, {0, 50},
     "The highest ceiling from which a crawler drops on the player, or 0. In tiles."},
    {"movement", group_of<&Archetype::movement, kMovementFields>(),
     "The body, and how it runs and jumps."},
    {"senses", group_of<&Archetype::senses, kSensesFields>(), "What an enemy notices."},
    {"timing", group_of<&Archetype::timing, kTimingFields>(), "How long its states last."},
});
// clang-format on

}  // namespace ledgehound
