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
    std::optional<Vec2> start;  ///< For the player, instead of where the level puts her.
    std::optional<Drill> drill;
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
};

/// A level being played. It is a plain value: a copy is a snapshot, and the same buttons always
/// lead to the same state.
class World {
public:
    explicit World(std::shared_ptr<const Stage> stage, const WorldOptions& options = {});

    /// One tick, with the player holding `buttons`. After a win or a death the world runs on,
    /// and the buttons are ignored.
    void step(Buttons buttons);

    /// A fresh try from the last checkpoint, with the levers and the slain as they were then.
    World retry() const;
    void set_invulnerable(bool invulnerable) { options_.invulnerable = invulnerable; }

    const Stage& stage() const { return *stage_; }
    const Level& level() const { return stage_->level(); }
    const Terrain& terrain() const { return stage_->terrain(); }
    const Switches& switches() const { return switches_; }
    /// The terrain as it is now. The probe must not outlive this world, nor see it move.
    Probe probe() const { return {terrain(), switches_, tick_}; }

    Tick tick() const { return tick_; }
    Outcome outcome() const { return outcome_; }
    const Character& player() const { return player_; }
    /// In order of `id`, the dead included until they are removed.
    const std::vector<Enemy>& enemies() const { return enemies_; }
    const std::vector<Missile>& missiles() const { return missiles_; }
    /// Of the last tick.
    const std::vector<Event>& events() const { return events_; }
    const Score& score() const { return score_; }
    /// The player as enemies know her.
    Quarry quarry() const;

    bool lever_thrown(std::size_t lever) const { return levers_[lever]; }
    /// Which of the level's checkpoints she touched last.
    std::optional<std::size_t> checkpoint() const;
    /// False while a boss lives.
    bool exit_open() const { return bosses_ == 0; }

private:
    friend class Combat;
    friend class Rules;

    struct Checkpoint {
        std::size_t index = 0;
        std::vector<bool> levers;
        std::vector<int> survivors;  ///< Enemies' ids.
    };

    World(std::shared_ptr<const Stage> stage, const WorldOptions& options,
          std::optional<Checkpoint> checkpoint);

    void spawn(const Spawn& spawn, Probe& probe);
    void step_enemy(Enemy& enemy, const Quarry& quarry, Probe& probe);
    void move(Character& character, Probe& probe);
    void throw_lever(std::size_t lever, Tick when);
    Event& emit(EventKind kind, const Character& character, double amount = 0);
    Event& emit(EventKind kind, Vec2 at, double amount = 0);

    std::shared_ptr<const Stage> stage_;
    WorldOptions options_;
    Tick tick_ = 0;
    Outcome outcome_ = Outcome::Playing;
    Switches switches_;
    Character player_;
    std::vector<Enemy> enemies_;
    std::vector<Missile> missiles_;
    std::vector<Event> events_;
    std::vector<bool> levers_;
    std::optional<Checkpoint> checkpoint_;
    Score score_;
    int next_id_ = 0;
    int bosses_ = 0;
    ThinkBudget budget_;
    Tick next_wave_ = kNever;
};

}  // namespace ledgehound
