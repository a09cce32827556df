#pragma once

#include "view/scene/moment.hpp"
#include "view/scene/scene.hpp"

namespace ledgehound {

/// A word of a hint, or the name on a key.
struct HintWord {
    std::string text;
    bool key = false;
    bool spaced = false;  ///< From the one before it.
    bool breaks = false;  ///< It starts a line.

    bool operator==(const HintWord&) const = default;
};

/// What to write on the key for a button.
std::string key_for(const SceneOptions& options, std::string_view button);

/// Splits a hint, turning each `{button}` into its key. Other braces stay as they are.
std::vector<HintWord> hint_words(std::string_view text, const SceneOptions& options);

struct HintPlace {
    Box box;
    double opacity = 1;
};

/// Moves a plaque that is `wanted` somewhere wholly into the window and clear of the HUD. It fades
/// as its own place leaves the window. All in pixels, of which `scale` make a tile.
HintPlace place_hint(const Box& wanted, Vec2 window, double scale);

/// Those that are not `under_hud` are for a picture, and stay where they are.
void draw_hints(sf::RenderTarget& target, const Moment& moment, const SceneOptions& options,
                bool under_hud);

}  // namespace ledgehound
