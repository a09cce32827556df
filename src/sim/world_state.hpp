#pragma once

#include <memory>

#include "sim/event.hpp"
#include "sim/stage.hpp"

namespace ledgehound {

enum class Outcome { Playing, Won, Dead };
inline constexpr std::array<std::string_view, 3> kOutcomeNames{"playing", "won", "dead"};

/// One enemy alone with a still target, in place of the level's own characters.
struct Drill {
    Spawn chaser;
    Vec2 target;
};

struct WorldOptions {
    std::uint64_t seed = 0;
    bool enemies = true;
    bool invulnerable = false;  ///< To blows and spikes. Pits and crushers still kill.
    std::optional<Vec2> start;  ///< For the player, instead of the level's.
    std::optional<Drill> drill;
    Difficulty difficulty = Difficulty::Normal;
};

/// What the player has achieved. It outlives a retry.
struct Score {
    std::vector<bool> taken;  ///< By pickup.
    int coins = 0;
    int relics = 0;
    int kills = 0;
    int deaths = 0;
    Tick ticks = 0;  ///< Of play, earlier tries included.
    int wave = 0;    ///< In an arena, where a retry starts the whole score again.
    int points = 0;
    bool seen = false;  ///< By a guard, before any alarm.
};

/// The state of keys, bells and the alarm.
struct Heist {
    bool alarm = false;
    std::vector<bool> unlocked;  ///< By pickup.
    std::vector<bool> bells_cut;
};

/// A stretch of an arena's wave in which nobody is hurt and no enemy gains ground.
struct Lull {
    Tick ends = kNever;  ///< When the wave is called off.
    double nearest = 0;  ///< That an enemy has come to the player in it, in tiles.
};

/// A retry makes every prop whole again.
struct PropState {
    bool broken = false;
    Tick quiet_until = 0;  ///< For a chain that has just rattled.
};

/// What a retry goes back to.
struct SavedCheckpoint {
    std::size_t index = 0;
    std::vector<bool> levers;
    std::vector<int> survivors;  ///< Enemies' ids, in order.
    Heist heist;
    std::vector<bool> taken;                     ///< By pickup.
    std::vector<std::pair<int, Vec2>> pursuers;  ///< Relentless bosses' ids, and where they stood.
};

/// All that play changes. A `World` keeps one to itself, and lends it to combat and the rules.
struct WorldState {
    WorldState(std::shared_ptr<const Stage> shared, const WorldOptions& chosen,
               std::optional<SavedCheckpoint> saved);

    const Level& level() const { return stage->level(); }
    bool playing() const { return outcome == Outcome::Playing; }
    Quarry quarry() const;
    /// Null once it has been removed.
    const Character* character(int id) const;

    /// Calls `visit` on each living character that `attacker` can hurt.
    template <typename Visit>
    void for_each_foe(int attacker, Visit visit) {
        if (attacker != kPlayerId) {
            if (playing()) visit(player);
            return;
        }
        for (Enemy& enemy : enemies) {
            if (enemy.alive()) visit(enemy);
        }
    }

    /// It may move `enemies`, so it is not for use within a loop over them.
    void spawn(const Spawn& spawn, Probe& probe);
    /// The same for one of the level's own, under its place in the level's list.
    Enemy& spawn(int id, const Spawn& spawn, Probe& probe);
    void toggle_doors(const std::vector<std::string>& names, Tick when);
    bool exit_open() const {
        return bosses == 0 && (level().exit_needs != ExitNeed::Relic || score.relics > 0);
    }
    /// Whether the level gives it that flag. One from an arena's wave has none.
    bool placed_as(const Enemy& enemy, bool Spawn::*flag) const {
        return enemy.id < std::ssize(level().enemies) && level().enemies[enemy.id].*flag;
    }
    /// Whether nothing can hurt it yet. See `Spawn::warded`.
    bool warded(const Enemy& enemy) const;
    /// Its doors change on the tick after `when`.
    void throw_lever(std::size_t lever, Tick when);
    /// Enemies hear it on the next tick.
    void make_noise(const Noise& noise);
    void make_noise(NoiseKind kind, Vec2 at, double loudness) {
        make_noise({kind, at, loudness, at, kind == NoiseKind::Fight});
    }
    /// See `pace_of`. The player's is always 1.
    double pace(const Character& character) const {
        return character.id == kPlayerId
                   ? 1
                   : pace_of(character.archetype().timing, options.difficulty);
    }
    void emit(const events::Any& what, const Character& to) {
        events.push_back({what, to.body.position, to.role, to.id});
    }
    void emit(const events::Any& what, Vec2 at) { events.push_back({what, at}); }

    std::shared_ptr<const Stage> stage;
    WorldOptions options;
    Tick tick = 0;
    Outcome outcome = Outcome::Playing;
    Switches switches;
    Character player;
    std::vector<Enemy> enemies;  ///< In order of `id`.
    std::vector<Missile> missiles;
    std::vector<Event> events;
    std::vector<Noise> noises;  ///< Of this tick.
    Habits habits;              ///< The player's.
    Tick sneaking = 0;          ///< Above zero while the player holds `walk`, and a little after.
    Turns turns;
    Heist heist;
    Tick next_alarm_call = 0;
    std::vector<Tick> plates;   ///< For each, when it comes up, or zero if it is up.
    std::vector<int> reserves;  ///< The ids of the enemies that have yet to appear.
    bool hidden = false;        ///< The player.
    std::vector<bool> levers;
    std::vector<PropState> props;
    std::optional<SavedCheckpoint> checkpoint;
    Score score;
    int next_id = 0;
    int bosses = 0;  ///< That are alive, or yet to appear.
    Tick next_wave = kNever;
    Lull lull;
};

}  // namespace ledgehound
