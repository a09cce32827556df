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
    Transitions,
    Noises,
    Tactics
};
inline constexpr std::array<std::string_view, 12> kLayerNames{
    "surfaces",    "arcs",        "swept boxes", "routes",        "states", "held buttons",
    "sight cones", "sensor rays", "habitats",    "state changes", "noises", "tactics"};

/// Of the scene under the overlay, from 0 to 1.
inline constexpr double kSceneDimming = 0.56;

/// What the viewer has switched.
struct Choices {
    using Layers = std::bitset<kLayerNames.size()>;

    Layers hidden_layers;
    /// Those of the view that is not in use. The simple one starts with only arcs and states.
    Layers hidden_in_other_view =
        all_but({Layer::Surfaces, Layer::Arcs, Layer::Routes, Layer::States});
    std::bitset<kLinkKindNames.size()> hidden_kinds;
    bool folded = false;  ///< The simple view, with a short legend.
    bool paused = false;
    int slowness = 1;  ///< Time runs this many times slower.

    static Layers all_but(std::initializer_list<Layer> layers) {
        Layers others = Layers().set();
        for (const Layer layer : layers) others.reset(static_cast<std::size_t>(layer));
        return others;
    }
    /// Between the simple view and the full one.
    void fold() {
        folded = !folded;
        std::swap(hidden_layers, hidden_in_other_view);
    }
    bool shows(Layer layer) const { return !hidden_layers[static_cast<std::size_t>(layer)]; }
    bool shows(LinkKind kind) const { return !hidden_kinds[static_cast<std::size_t>(kind)]; }
};

}  // namespace ledgehound::overlay
