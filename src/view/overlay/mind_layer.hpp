#pragma once

#include "view/overlay/trail.hpp"

namespace ledgehound::overlay {

/// By position in `kStateNames`.
Colour state_colour(std::size_t state);

/// The rays of the sensors that the enemy's state and navigation use, cast again now.
std::vector<SensorRay> rays_of(const Enemy& enemy, const World& world);

/// Dims the scene, except around the characters, whom labels must also leave clear.
void draw_veil(Sketch& sketch, const Instant& now);

/// What lies behind the arcs: the sight cones and habitats that reach into view.
void draw_territories(Sketch& sketch, const Instant& now);

/// The routes, sensor rays, states and buttons of the enemies in or near the view.
void draw_minds(Sketch& sketch, TrailLayer& trails, const Instant& now);

}  // namespace ledgehound::overlay
