#pragma once

#include <variant>

#include "core/span.hpp"
#include "level/archetype.hpp"

namespace ledgehound {

/// One tuning value of an `Owner`: its key in files, where it is kept, and its sane range.
template <typename Owner>
struct Field {
    std::string_view key;
    std::variant<double Owner::*, int Owner::*, bool Owner::*> member;
    Span range{};
};

inline constexpr auto kMovementFields = std::to_array<Field<Movement>>({
    {"width", &Movement::width, {0.1, 16}},
    {"height", &Movement::height, {0.1, 16}},
    {"run_speed", &Movement::run_speed, {0, 60}},
    {"walk_speed", &Movement::walk_speed, {0, 60}},
    {"ground_acceleration", &Movement::ground_acceleration, {1, 100'000}},
    {"air_acceleration", &Movement::air_acceleration, {0, 100'000}},
    {"jump_height", &Movement::jump_height, {0.05, 50}},
    {"time_to_apex", &Movement::time_to_apex, {0.05, 3}},
    {"fall_gravity_scale", &Movement::fall_gravity_scale, {0.1, 20}},
    {"release_gravity_scale", &Movement::release_gravity_scale, {1, 50}},
    {"apex_gravity_scale", &Movement::apex_gravity_scale, {0.1, 1}},
    {"max_fall_speed", &Movement::max_fall_speed, {1, 200}},
    {"coyote_time", &Movement::coyote_time, {0, 1}},
    {"jump_buffer", &Movement::jump_buffer, {0, 1}},
    {"corner_correction", &Movement::corner_correction, {0, 1}},
    {"step_height", &Movement::step_height, {0, 2}},
    {"max_slope", &Movement::max_slope, {0, 75}},
    {"air_jumps", &Movement::air_jumps, {0, 8}},
    {"air_jump_scale", &Movement::air_jump_scale, {0.1, 2}},
    {"dash_speed", &Movement::dash_speed, {0, 100}},
    {"dash_time", &Movement::dash_time, {0.02, 1}},
    {"dash_cooldown", &Movement::dash_cooldown, {0, 30}},
});

inline constexpr auto kSensesFields = std::to_array<Field<Senses>>({
    {"sight_range", &Senses::sight_range, {0, 200}},
    {"sight_angle", &Senses::sight_angle, {0, 360}},
    {"chase_range", &Senses::chase_range, {0, 200}},
    {"chase_angle", &Senses::chase_angle, {0, 360}},
    {"pit_depth", &Senses::pit_depth, {0.1, 50}},
    {"look_ahead", &Senses::look_ahead, {0.05, 5}},
    {"ledge_scan", &Senses::ledge_scan, {0, 100}},
});

inline constexpr auto kTimingFields = std::to_array<Field<Timing>>({
    {"idle_min", &Timing::idle_min, {0, 3600}},
    {"idle_max", &Timing::idle_max, {0, 3600}},
    {"patrol_min", &Timing::patrol_min, {0, 3600}},
    {"patrol_max", &Timing::patrol_max, {0, 3600}},
    {"alert", &Timing::alert, {0, 60}},
    {"search", &Timing::search, {0, 3600}},
    {"hitstun", &Timing::hitstun, {0, 60}},
    {"invulnerable", &Timing::invulnerable, {0, 60}},
    {"corpse", &Timing::corpse, {0, 3600}},
});

inline constexpr auto kAttackFields = std::to_array<Field<Attack>>({
    {"reach", &Attack::reach, {0, 100}},
    {"damage", &Attack::damage, {0, 1'000'000}},
    {"wind_up", &Attack::wind_up, {0, 60}},
    {"recovery", &Attack::recovery, {0, 60}},
    {"cooldown", &Attack::cooldown, {0, 60}},
    {"knockback", &Attack::knockback, {0, 60}},
    {"speed", &Attack::speed, {1, 200}},
});

inline constexpr auto kTeleportFields = std::to_array<Field<Teleport>>({
    {"range", &Teleport::range, {0, 200}},
    {"warning", &Teleport::warning, {0, 60}},
    {"cooldown", &Teleport::cooldown, {0, 600}},
});

inline constexpr auto kArchetypeFields = std::to_array<Field<Archetype>>({
    {"health", &Archetype::health, {1, 1'000'000}},
    {"heavy", &Archetype::heavy},
    {"stationary", &Archetype::stationary},
    {"aims", &Archetype::aims},
    {"roaming", &Archetype::roaming, {0, 1}},
    {"keep_away", &Archetype::keep_away, {0, 100}},
});

}  // namespace ledgehound
