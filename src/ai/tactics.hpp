#pragma once

#include "ai/mind.hpp"

namespace ledgehound {

Spacing spacing_for(const Situation& situation);

/// CHASE with the target in view: closes in or finds a perch, and attacks when it can hit.
Buttons engage(Chase& chase, Navigator& navigator, const Situation& situation);

/// A stable surface next to the one at `place` from which there is a way back, and a place on it.
std::optional<Vec2> choose_roam(const Agent& agent, Vec2 place, Random& random);

}  // namespace ledgehound
