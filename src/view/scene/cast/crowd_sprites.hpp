#pragma once

#include <SFML/Graphics/RenderTexture.hpp>

#include "view/scene/cast/animation_state.hpp"
#include "view/scene/moment.hpp"

namespace ledgehound {

/// Draws the bulk of a crowd at two triangles each, from an atlas of poses that is painted as they
/// are needed. It keeps nothing for any one enemy.
class CrowdSprites {
public:
    /// Over all that the moment's painter has gathered, which it flushes.
    void draw(sf::RenderTarget& target, const Moment& moment,
              std::span<const Enemy* const> enemies);

private:
    /// In pixels.
    struct Picture {
        Box box;     ///< From the feet.
        Vec2 place;  ///< Of the feet, on the atlas.
    };

    void start_atlas(double scale);
    /// Null if the atlas has no room for it. `fresh` gathers those not yet on the atlas.
    const Picture* picture_of(const Role& role, AnimationState act, bool lowered, Painter& fresh);
    /// `feet` is in pixels.
    void add(const Picture& picture, Frame feet, Colour shade);

    sf::RenderTexture atlas_;
    double scale_ = 0;  ///< Pixels to a tile.
    Vec2 corner_;       ///< Of the next free place, along the last row.
    double bottom_ = 0;
    std::map<std::tuple<const Role*, Stance, int, bool>, std::optional<Picture>> pictures_;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace ledgehound
