#pragma once

#include <bitset>

#include "nav/graph.hpp"

namespace ledgehound::overlay {

/// In the order of their keys, 1 to 9, 0, minus and equals.
enum class Layer {
    Surfaces,
    Arcs,
    Boxes,
    Routes,
    States,
    Buttons,
    Sight,
    Rays,
    Habitat,
    Diary,
    Noises,
    Tactics
};
inline constexpr std::array<std::string_view, 12> kLayerNames{
    "surfaces",    "arcs",        "swept boxes", "routes",        "states", "held buttons",
    "sight cones", "sensor rays", "habitats",    "state changes", "noises", "tactics"};

/// What the viewer has switched.
struct Choices {
    std::bitset<kLayerNames.size()> hidden_layers;
    std::bitset<kLinkKindNames.size()> hidden_kinds;
    double dimming = 0.56;  ///< Of the scene, from 0 to 1.
    bool folded = false;    ///< The legend.
    bool paused = false;
    int slowness = 1;  ///< Time runs this many times slower.

    bool shows(Layer layer) const { return !hidden_layers[static_cast<std::size_t>(layer)]; }
    bool shows(LinkKind kind) const { return !hidden_kinds[static_cast<std::size_t>(kind)]; }
};

}  // namespace ledgehound::overlay
