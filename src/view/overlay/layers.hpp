#pragma once

#include "view/overlay/graph_layer.hpp"
#include "view/overlay/route_query.hpp"

namespace ledgehound::overlay {

/// All of them, back to front. `pointer` is in the world. `graph` is null while it is being baked.
void draw_layers(Sketch& sketch, const Instant& now, const GraphLayer* graph,
                 const RouteQuery& query, std::optional<Vec2> pointer);

/// For a still picture: a graph and its legend, with the route from the archetype's first enemy to
/// the player, or for her own archetype to the exit.
void draw_still(sf::RenderTarget& target, const World& world, const Camera& camera,
                const Role& role);
/// What the scene under it should be dimmed by.
double dimming_for_still(const Role& role);

}  // namespace ledgehound::overlay
