#pragma once

#include "view/scene/art/drawing.hpp"

namespace ledgehound {

/// A drawing that moves as one, about its pivot.
struct SceneryPart {
    Drawing drawing;
    Vec2 pivot;
    double haze = 0;     ///< How much of the theme's haze is mixed into it, from 0 to 1.
    double spin = 0;     ///< Degrees a second, clockwise.
    double swing = 0;    ///< Degrees each way.
    double flicker = 0;  ///< The share by which its height wavers.
    double period = 1;   ///< Of a swing, in seconds.
};

/// What a level's `scenery` names. docs/art.md has the format.
struct SceneryArt {
    std::vector<SceneryPart> parts;  ///< From back to front.
    Box bounds;                      ///< At rest, without its glows.
    Box range;                       ///< Around all that it may ever paint.
};

using SceneryByName = std::map<std::string, SceneryArt, std::less<>>;

/// The shared scenery in `palette`, with each of a theme's `additions` over it. Throws `BadFile`.
SceneryByName read_scenery(const std::vector<Node>& additions, const Palette& palette);

/// As it is at `seconds`.
void paint(Painter& painter, const SceneryArt& art, Colour haze, double seconds);

}  // namespace ledgehound
