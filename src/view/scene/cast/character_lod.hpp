#pragma once

#include "view/scene/moment.hpp"

namespace ledgehound {

/// Decides how much care each enemy in view is drawn with, so that a horde costs little more than
/// a crowd.
class CharacterLod {
public:
    static constexpr std::size_t kMostAnimated = 12;
    static constexpr std::size_t kAnimatedInACrowd = 6;
    static constexpr std::size_t kMostWarnings = 24;
    /// Past this many, a sprite is drawn only if no other stands in nearly the same place.
    static constexpr std::size_t kSpriteBudget = 200;

    // Each is in the order of drawing.
    std::vector<const Enemy*> animated;  ///< Animated joint by joint: the nearest and the busiest.
    std::vector<const Enemy*> sprites;   ///< Drawn from ready-made pictures.
    std::vector<const Enemy*>
        warnings;  ///< Winding up: a swing in view, or anything else anywhere.

    void update(const Moment& moment);

private:
    void thin_sprites(const Box& visible);

    std::vector<int> shown_;  ///< The ids of the last frame's sprites, sorted.
};

}  // namespace ledgehound
