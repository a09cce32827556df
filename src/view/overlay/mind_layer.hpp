#pragma once

#include "view/overlay/trail.hpp"

namespace ledgehound::overlay {

/// By position in `kStateNames`.
Colour state_colour(std::size_t state);

/// The rays of the sensors that the enemy's state and navigation use, cast again now.
std::vector<SensorRay> rays_of(const Enemy& enemy, const World& world);

/// The enemies in or near the view. Of a crowd only a few are watched: the picked one, and then
/// those in view by their ids, so that the choice holds still.
struct NearbyEnemies {
    static constexpr std::size_t kMostWatched = 12;

    NearbyEnemies(const Box& view, const World& world, const Enemy* picked);

    /// Those whose sight and sensors are drawn. In a crowd, more than a few would be only a haze.
    std::span<const Enemy* const> sensing() const {
        constexpr std::size_t kMostInACrowd = 3;
        return std::span(watched).first(others.empty() ? watched.size() : kMostInACrowd);
    }

    std::vector<const Enemy*> watched;
    std::vector<const Enemy*> others;  ///< In view.
};

/// So that none hides the player, or one who is watched.
void keep_labels_off(Sketch& sketch, const Instant& now, const NearbyEnemies& nearby);

/// What lies behind the arcs: the sight cones and habitats that reach into view.
void draw_territories(Sketch& sketch, const Instant& now, const NearbyEnemies& nearby);

/// The routes, sensor rays, states and buttons of those watched, and a dot for each other's state.
void draw_minds(Sketch& sketch, TrailLayer& trails, const Instant& now,
                const NearbyEnemies& nearby);

}  // namespace ledgehound::overlay
