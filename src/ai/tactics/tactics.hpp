#pragma once

#include "ai/navigator.hpp"
#include "ai/states.hpp"
#include "core/random.hpp"

// What an enemy does in CHASE, a file for each way of fighting.
namespace ledgehound {

/// A trail is given up after this even if it has not ended.
inline constexpr Tick kLongestTrail = 20 * kTicksPerSecond;

/// CHASE with the target in view: picks one of those below.
Buttons engage(Chase& chase, Navigator& navigator, const Situation& situation);

// melee.cpp

/// Closes in, waits at its post for its turn, and swings when that would land.
Buttons fight(Chase& chase, Navigator& navigator, const Situation& situation);
/// `attack`, if a swing begun now would meet the target in the middle of this jump.
Buttons strike_in_passing(const Navigator& navigator, const Situation& situation);
Spacing spacing_for(const Situation& situation);

// ranged.cpp

/// Finds a perch with a clear shot, and shoots.
Buttons shoot(Chase& chase, Navigator& navigator, const Situation& situation);
/// Whether to throw its tentacle: at a target that is in line and in reach, but not of its swing.
bool should_pull(const Situation& situation);
bool has_shot(const Agent& agent, Vec2 feet, const Quarry& quarry);

// ambush.cpp

/// Over the target by the ceiling, and down on it. Nothing if there is no such way, or if it is on
/// the ground and near enough to fight.
std::optional<Buttons> ambush(Navigator& navigator, const Situation& situation);

// places.cpp

/// Where a target that has gone out of sight would have got to. Each `searcher` takes another way.
Vec2 guess_place(const Agent& agent, const Quarry& last_seen, int searcher);
/// The nearest place out of the shooter's fire, if it can neither get at the shooter nor shoot
/// back.
std::optional<Vec2> choose_cover(const Agent& agent, const Quarry& shooter);
/// A stable surface next to the one at `place` from which there is a way back, and a place on it.
std::optional<Vec2> choose_roam(const Agent& agent, Vec2 place, Random& random);
/// Where a body at `feet` will come down.
Vec2 ground_below(Vec2 feet, const Box& box, Probe& probe);
/// The same for a mere point.
inline Vec2 ground_below(Vec2 point, Probe& probe) {
    return ground_below(point, Box{point, point}.grown(2 * kSlop), probe);
}

inline int way_to(const Quarry& quarry, const Body& body) {
    return quarry.feet.x == body.position.x ? body.facing : sign(quarry.feet.x - body.position.x);
}

inline Buttons walk_toward(int way) {
    return Buttons::toward(way).set(Button::Walk);
}

/// A press needs a release before it.
inline Buttons press(Button button, const Situation& situation) {
    return Buttons{}.set(button, situation.can_attack && !situation.agent.body.held.has(button));
}

}  // namespace ledgehound
