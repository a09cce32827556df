#pragma once

#include <span>

#include "ai/agent.hpp"

namespace ledgehound {

enum class NoiseKind {
    Steps,  ///< Running, or a hard landing.
    Fight,
    Thing,  ///< Something breaks, falls or rattles.
    Shout,
};

struct Noise {
    NoiseKind kind = NoiseKind::Fight;
    Vec2 at;
    double loudness = 1;  ///< The share of an enemy's `hearing` that it carries.
    Vec2 about;           ///< Where it tells a listener to look: for a shout, what was noticed.
    /// Whether it says that the player is there, as a shout at the sight of the player does. If
    /// not, it is only suspicious.
    bool certain = false;
};

/// The noise that is clearest to the agent, if it hears any. A solid between muffles one.
const Noise* loudest_heard(std::span<const Noise> noises, const Agent& agent);

}  // namespace ledgehound
