#pragma once

#include "sim/event.hpp"
#include "view/audio/mixer.hpp"

namespace ledgehound {
class World;
}

// What the player hears of the world.
namespace ledgehound::audio {

inline constexpr std::size_t kMostCuesATick = 6;

/// The effect "name.variant", or failing that "name" at the pitch of the look `variant`, as heard
/// from `offset` tiles away. Nothing if it is out of range or the bank has neither.
std::optional<Cue> find_cue(const SoundBank& bank, std::string_view name,
                            std::string_view variant = "", Vec2 offset = {});

/// The last tick's events and footsteps: the nearest of each effect, and only the loudest few.
std::vector<Cue> cues_for_tick(const World& world, const SoundBank& bank);

/// Whether an enemy is chasing the player from nearby.
bool hunted(const World& world);
/// Whether the alarm is up, and the try not yet over.
bool alarmed(const World& world);

}  // namespace ledgehound::audio
