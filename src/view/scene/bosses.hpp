#pragma once

#include "sim/world.hpp"

// What is shown and sounded of a boss, through all its phases.
namespace ledgehound {

/// Whether this is a boss stepping out.
bool is_boss_entrance(const Event& event, const World& world);
/// The boss that it happened to, or null.
const Enemy* boss_of(const Event& event, const World& world);
/// That of its first phase, as a title: "Warden".
std::string boss_name(const World& world, const Enemy& boss);
/// The shares of its full health at which it changes phase, from the highest.
std::vector<double> phase_marks(const World& world, const Enemy& boss);
/// Its health, as a share of what its first phase began with.
double health_share(const World& world, const Enemy& boss);

}  // namespace ledgehound
