#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace ledgehound {

// Plain data, as files give it: lengths in tiles, times in seconds, angles in degrees. The values
// live in assets/archetypes.json, their ranges in archetype_fields.hpp, and their meanings in
// docs/archetypes.md. A member's initial value is for an archetypes file from before its key.

struct Movement {
    double width{};
    double height{};
    double run_speed{};
    double walk_speed{};
    double ground_acceleration{};
    double air_acceleration{};
    double jump_height{};
    double time_to_apex{};
    double fall_gravity_scale{};
    double release_gravity_scale{};
    double apex_gravity_scale{};
    double max_fall_speed{};
    double coyote_time{};
    double jump_buffer{};
    double corner_correction{};
    double step_height{};
    double max_slope{};
    int air_jumps{};
    double air_jump_scale{};
    double dash_speed{};  ///< Zero for no dash.
    double dash_time{};
    double dash_cooldown{};
    double climb_speed{};  ///< Zero for one that cannot use ladders.
    double crawl_speed{};  ///< Zero for one that cannot cling.
    bool wall_jump{};
    double wall_slide_speed = 3.5;
    double wall_jump_scale = 0.8;
    double wall_jump_push = 0.15;
    bool ledge_grab{};
    double pull_up_speed = 7;

    bool operator==(const Movement&) const = default;
};

/// Angles are the cone's whole width.
struct Senses {
    double sight_range{};
    double sight_angle{};
    double chase_range{};
    double chase_angle{};
    double pit_depth{};
    double look_ahead{};
    double ledge_scan{};
    double hearing{};  ///< How far off it hears a fight.
};

/// How loud it is, as a share of a fight.
struct Loudness {
    double run{};
    double landing{};
    double shout{};
    double missile{};
};

/// How it hunts. Each is in seconds, and zero for not at all.
struct Tactics {
    double guess{};
    double intercept{};
    double flank{};
    double cover{};
};

struct Timing {
    double idle_min{};
    double idle_max{};
    double patrol_min{};
    double patrol_max{};
    double alert{};
    double search{};
    double hitstun{};
    double invulnerable{};
    double corpse{};
    int stuns{};  ///< In a row, before it braces. Zero for no limit.
    double braced{};
    double blow_gap{};
    double turn_around{};
    double easy = 1;
    double hard = 1;
};

/// A swing, a missile or a pull.
struct Attack {
    double reach{};  ///< From the body's front. Zero when the archetype lacks this attack.
    int damage{};
    double wind_up{};
    double recovery{};
    double cooldown{};
    double knockback{};  ///< Tiles a second.
    double speed{};      ///< Of a missile, in tiles a second.

    // Of a swing only.
    int targets{};   ///< Zero for all in its zone.
    double lunge{};  ///< Tiles a second.
    double leap{};   ///< Likewise, upward.
    double lunge_time = 0.15;
    double reach_up{};
    double reach_down{};
    double bounce{};
    bool takedown{};

    bool exists() const { return reach > 0; }
};

struct Teleport {
    double range{};  ///< Zero for none.
    double warning{};
    double cooldown{};

    bool operator==(const Teleport&) const = default;
};

/// What a character can do that takes time. Each has a row in attack_kinds.cpp.
enum class ActionKind { Melee, Ranged, Pull, Teleport };
inline constexpr std::size_t kActionKinds = static_cast<std::size_t>(ActionKind::Teleport) + 1;

enum class Navigation { Sensors, Graph, Hybrid };
inline constexpr std::array<std::string_view, 3> kNavigationNames{"sensors", "graph", "hybrid"};

struct PackAssets;

struct Archetype {
    std::string name;
    std::string spelling;  ///< Of a level's own, its name as written. `name` is in lower case.
    std::string look;      ///< Which rig draws it.
    Navigation navigation = Navigation::Hybrid;
    int health{};
    bool heavy{};
    bool stationary{};
    bool aims{};
    bool dodges{};
    bool shield{};
    double shield_down = 2;
    double roaming{};
    double keep_away{};
    double ambush{};
    std::string next_phase;  ///< The archetype that it becomes at `next_phase_at` health.
    int next_phase_at{};
    Movement movement;
    Senses senses;
    Timing timing;
    Loudness loudness;
    Tactics tactics;
    Attack melee;
    Attack ranged;
    Attack pull;
    Teleport teleport;
    std::string tint;  ///< "#rrggbb", which recolours its look, or empty.
    /// Of the pack that it is used in, if any. Its art is looked for there first.
    std::shared_ptr<const PackAssets> pack;
};

enum class Difficulty { Easy, Normal, Hard };
inline constexpr std::array<std::string_view, 3> kDifficultyNames{"easy", "normal", "hard"};

constexpr std::string_view name_of(Difficulty difficulty) {
    return kDifficultyNames[static_cast<std::size_t>(difficulty)];
}

/// How many times as long an enemy takes to start, to wind up, and between blows.
constexpr double pace_of(const Timing& timing, Difficulty difficulty) {
    if (difficulty == Difficulty::Normal) return 1;
    return difficulty == Difficulty::Easy ? timing.easy : timing.hard;
}

/// Archetypes by their lower-case names.
using Cast = std::map<std::string, Archetype, std::less<>>;

}  // namespace ledgehound
