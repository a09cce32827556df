#pragma once

#include "view/overlay/mind_layer.hpp"

namespace ledgehound::overlay {

/// A place that a guard has in mind.
enum class Aim { Guess, Trail, Flank, Intercept, Cover };
inline constexpr std::array<std::string_view, 5> kAimNames{"guess", "trail", "flank", "intercept",
                                                           "cover"};
/// In the order of `NoiseKind`.
inline constexpr std::array<std::string_view, 4> kNoiseNames{"steps", "fight", "thing", "shout"};

Pen pen_for(Aim aim);
Pen pen_for(NoiseKind kind);

/// Where it supposes the player to be, where its pack sends it, and where it hides.
std::vector<std::pair<Aim, Vec2>> aims_of(const Enemy& enemy);
/// What to say of it beside its state: its part in the pack, or that it is only suspicious.
std::string_view part_of(const Enemy& enemy);

/// The last moment's noises, and the aims of those watched.
void draw_hunt(Sketch& sketch, const Instant& now, const NearbyEnemies& nearby);

}  // namespace ledgehound::overlay
