#pragma once

#include "sim/world_state.hpp"

namespace ledgehound {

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
    void set_invulnerable(bool invulnerable) { state_.options.invulnerable = invulnerable; }

    const Stage& stage() const { return *state_.stage; }
    const Level& level() const { return state_.stage->level(); }
    const Terrain& terrain() const { return state_.stage->terrain(); }
    const Switches& switches() const { return state_.switches; }
    /// The terrain as it is now. The probe must not outlive this world, nor see it move.
    Probe probe() const { return {terrain(), state_.switches, state_.tick}; }

    Tick tick() const { return state_.tick; }
    Outcome outcome() const { return state_.outcome; }
    const Character& player() const { return state_.player; }
    /// In order of `id`, the dead included until they are removed.
    const std::vector<Enemy>& enemies() const { return state_.enemies; }
    const std::vector<Missile>& missiles() const { return state_.missiles; }
    /// Of the last tick.
    const std::vector<Event>& events() const { return state_.events; }
    /// Of the last tick.
    const std::vector<Noise>& noises() const { return state_.noises; }
    Difficulty difficulty() const { return state_.options.difficulty; }
    const Score& score() const { return state_.score; }
    /// The player, as enemies are told.
    Quarry quarry() const { return state_.quarry(); }
    /// The player or an enemy, by its id. Null once it has been removed.
    const Character* character(int id) const { return state_.character(id); }

    bool lever_thrown(std::size_t lever) const { return state_.levers[lever]; }
    /// In the order of the level's.
    const std::vector<PropState>& props() const { return state_.props; }
    /// Which of the level's checkpoints the player touched last.
    std::optional<std::size_t> checkpoint() const;
    /// Whether a swing that hit this enemy now would be a silent takedown, were `walk` held.
    bool open_to_takedown(const Enemy& enemy) const;
    /// False while a boss lives, or the player lacks what it needs.
    bool exit_open() const { return state_.exit_open(); }
    const Heist& heist() const { return state_.heist; }
    bool plate_down(std::size_t plate) const { return state_.plates[plate] != 0; }
    /// The share of its hold that is left: 1 while it is stood on, and 0 once it is up.
    double plate_left(std::size_t plate) const;
    /// Whether nothing can hurt it yet.
    bool warded(const Enemy& enemy) const { return state_.warded(enemy); }
    /// The ids of the level's enemies that have yet to appear, in order.
    const std::vector<int>& reserves() const { return state_.reserves; }
    bool player_hidden() const { return state_.hidden; }
    /// When an arena's wave will be called off if nothing happens. `kNever` between waves.
    Tick lull_ends() const { return state_.lull.ends; }

private:
    World(std::shared_ptr<const Stage> stage, const WorldOptions& options,
          std::optional<SavedCheckpoint> checkpoint);

    /// What every mind is told on one tick.
    struct Briefing {
        Quarry quarry;
        Forecast forecast;
        std::vector<Noise> noises;
    };

    void step_player(Buttons buttons, Probe& probe);
    void think(Enemy& enemy, Briefing& briefing, Probe& probe);
    StepReport move(Character& character, Probe& probe);

    WorldState state_;
    ThinkBudget budget_;
    Reservations reservations_;
};

}  // namespace ledgehound
