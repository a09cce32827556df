#include "ai/tactics/tactics.hpp"

namespace ledgehound {
namespace {

/// One that has a swing and a missile uses the swing within this of its reach.
constexpr double kMeleeMargin = 2;
/// One that the pack has sent ahead turns on a target that it has a line to within this.
constexpr double kMet = 5;

/// Beyond this, and its longest reach, a chaser is off the screen and has nothing to time.
constexpr double kFarOff = 30;

bool is_far_off(const Situation& situation) {
    const Archetype& archetype = situation.agent.archetype();
    const Vec2 away = situation.quarry.feet - situation.agent.body.position;
    return std::max(std::abs(away.x), std::abs(away.y)) >
               kFarOff + archetype.melee.reach + archetype.pull.reach &&
           !archetype.ranged.exists() && !archetype.stationary && archetype.ambush == 0;
}

/// Level of detail: with nothing to do but travel, it runs on as far as it safely can before it
/// thinks again.
Buttons close_in(Chase& chase, Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Follower& follower = navigator.follower();
    if (follower.committed()) return navigator.carry_on(agent);
    const Buttons buttons = navigator.pursue(agent, situation.quarry, spacing_for(situation));
    chase.running = follower.clear_run(agent, buttons);
    return buttons;
}

/// An attack lets go of the other buttons until it is over.
Tick longest_attack(const Situation& situation) {
    const auto length = [&](const Attack& attack) {
        return attack.exists()
                   ? announced_wind_up(attack, situation.pace) + to_ticks(attack.recovery)
                   : 0;
    };
    const Archetype& archetype = situation.agent.archetype();
    return std::max({length(archetype.melee), length(archetype.ranged), length(archetype.pull)});
}

bool keeps_to_meeting(const Situation& situation) {
    const Agent& agent = situation.agent;
    const Vec2 away = situation.quarry.feet - agent.body.position;
    const bool met = length(away) < kMet && agent.gait().level_with(away.y) &&
                     Sensors(agent).has_line_to(situation.quarry);
    return situation.slot.role != PackRole::Trail && !met;
}

}  // namespace

Buttons engage(Chase& chase, Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Archetype& archetype = agent.archetype();
    const Quarry& quarry = situation.quarry;
    if (keeps_to_meeting(situation)) return navigator.follow(agent, situation.slot.meeting);
    if (is_far_off(situation) && !navigator.settled()) return close_in(chase, navigator, situation);
    if (!navigator.can_pause(agent, longest_attack(situation))) {
        return strike_in_passing(navigator, situation) |
               (chase.perch ? navigator.go_to(agent, *chase.perch)
                            : navigator.pursue(agent, quarry, spacing_for(situation)));
    }
    if (!quarry.attackable)
        return archetype.stationary ? Buttons{} : navigator.pursue(agent, quarry);

    const std::optional<Buttons> overhead = ambush(navigator, situation);
    chase.ambushing = overhead.has_value();
    if (overhead) return *overhead;
    if (should_pull(situation)) return press(Button::Pull, situation);
    const bool close =
        distance(agent.body.position, quarry.feet) < archetype.melee.reach + kMeleeMargin;
    const bool prefers_missile = archetype.ranged.exists() &&
                                 (!archetype.melee.exists() || (archetype.keep_away > 0 && !close));
    if (prefers_missile) return shoot(chase, navigator, situation);
    chase.perch.reset();
    return fight(chase, navigator, situation);
}

}  // namespace ledgehound
