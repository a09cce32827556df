#pragma once

#include "ai/navigator.hpp"
#include "ai/states.hpp"
#include "core/random.hpp"

namespace ledgehound {

/// A walk home is given up after this even if it has not ended.
inline constexpr Tick kLongestJourney = 90 * kTicksPerSecond;

/// An enemy's state machine. Its only output is buttons. Its IDLE and PATROL are in patrol.cpp, and
/// its CHASE in chase.cpp.
class Mind {
public:
    /// `id` staggers its polling of sight and, with `seed`, picks its random numbers.
    Mind(const Spawn& spawn, const Archetype& archetype, int id, std::uint64_t seed);

    Buttons think(const Situation& situation);

    /// From any living state to HITSTUN, which one that is `braced` leaves at once. It will then
    /// chase toward `attacker`.
    void hurt(const Archetype& archetype, const Quarry& attacker, Tick now, bool braced = false);
    /// The hit was a missile's.
    void note_shot(const Archetype& archetype, Tick now);
    /// The alarm tells it where the target is.
    void hear_alarm(std::shared_ptr<const Quarry> quarry) { alarm_ = std::move(quarry); }
    /// To ALERT, as it enters the level or a new phase. Its graph may have changed.
    void enter(const Archetype& archetype, const Quarry& quarry, double pace, const char* reason,
               Tick now);
    /// From any state to DEATH. The body is to be removed after `linger`.
    void die(Tick linger, const char* reason, Tick now);

    const State& state() const { return state_; }
    std::string_view state_name() const { return kStateNames[state_.index()]; }
    template <typename S>
    bool is() const {
        return std::holds_alternative<S>(state_);
    }
    bool gone() const { return is<Death>() && std::get<Death>(state_).left == 0; }
    /// Whether it is under way, and holds no buttons that it chose for the next tick in advance.
    bool decision_due() const {
        if (const auto* chase = std::get_if<Chase>(&state_)) return chase->running.spent();
        const auto* patrol = std::get_if<Patrol>(&state_);
        return patrol && patrol->running.spent();
    }

    Cone cone(const Archetype& archetype) const;
    /// It always knows where the player is.
    bool relentless() const { return relentless_; }
    bool sees_quarry() const { return sees_; }
    /// It has not noticed the player, though it may be looking into a noise.
    bool unaware() const;
    /// What it shouted on this tick, if it did.
    const std::optional<Noise>& shout() const { return shout_; }
    /// The x within which it patrols: its home, give or take its longest walk.
    Span habitat(const Archetype& archetype) const;
    Vec2 home() const { return home_; }
    const Navigator& navigator() const { return navigator_; }
    /// Its last few changes of state, oldest first.
    std::vector<Transition> transitions() const;

private:
    Buttons run(Idle& idle, const Situation& situation);
    Buttons run(Patrol& patrol, const Situation& situation);
    Buttons run(Alert& alert, const Situation& situation);
    Buttons run(Chase& chase, const Situation& situation);
    Buttons run(Hitstun& hitstun, const Situation& situation);
    static Buttons run(Death& death, const Situation& situation);

    void look(const Situation& situation);
    bool startled(const Situation& situation);
    void raise_shout(const Agent& agent, const Quarry& about, bool certain);
    void listen(Chase& chase, const Situation& situation);
    std::optional<Buttons> hide(Chase& chase, const Situation& situation);
    Buttons hunt(Chase& chase, const Situation& situation);
    bool endangered(const Agent& agent);
    void set_off(int direction, const Agent& agent);
    void rest(int next_direction, const char* reason, const Agent& agent);
    Buttons journey(Patrol& patrol, const Agent& agent);
    Buttons search(Chase& chase, const Agent& agent);
    void change(const State& next, const char* reason, Tick now);

    // Those that every tick reads come first, so that they share cache lines.
    int id_;
    bool relentless_;
    bool sees_ = false;
    std::optional<Noise> shout_;
    State state_;
    Tick under_fire_ = 0;                  ///< Until this tick.
    std::shared_ptr<const Quarry> alarm_;  ///< What the alarm has said, until it has acted on that.
    std::shared_ptr<const Spawn> patrol_route_;  ///< Null unless it has a `patrol`.
    Navigator navigator_;
    Random random_;
    Vec2 spawn_;
    Vec2 home_;                      ///< Its spawn, or where it has roamed to.
    std::size_t next_waypoint_ = 0;  ///< The next of `patrol_route_`.
    std::array<Transition, 6> transitions_{};
    std::size_t changes_ = 0;
};

}  // namespace ledgehound
