#pragma once

#include "view/overlay/trail.hpp"

namespace ledgehound::overlay {

/// By position in `kStateNames`.
Colour state_colour(std::size_t state);

/// The rays of the sensors that the enemy's state and navigation use, cast again now.
std::vector<SensorRay> rays_of(const Enemy& enemy, const World& world);

/// The enemies in or near the view. Of a crowd only a few are watched: the picked one, and then
/// those in view by their ids, so that the choice holds still.
struct Roll {
    static constexpr std::size_t kMostWatched = 12;

    Roll(const Box& view, const World& world, const Enemy* picked);

    std::vector<const Enemy*> watched;
    std::vector<const Enemy*> others;  ///< In view.
};

/// Dims the scene, except around the player and those watched, whom labels must also leave clear.
void draw_veil(Sketch& sketch, const Instant& now, const Roll& roll);

/// What lies behind the arcs: the sight cones and habitats that reach into view.
void draw_territories(Sketch& sketch, const Instant& now, const Roll& roll);

/// The routes, sensor rays, states and buttons of those watched, and a dot for each other's state.
void draw_minds(Sketch& sketch, TrailLayer& trails, const Instant& now, const Roll& roll);

}  // namespace ledgehound::overlay
