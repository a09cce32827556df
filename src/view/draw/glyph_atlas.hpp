#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <unordered_map>
#include <vector>

#include "core/vec2.hpp"
#include "platform/desktop/fonts.hpp"

namespace sf {
class RenderTarget;
}

namespace ledgehound {

/// Draws shaped text from one texture, which is filled with glyphs shelf by shelf as they are
/// needed, and starts again when it is full.
class GlyphAtlas {
public:
    GlyphAtlas();

    /// `origin` is the left end of the baseline, on a whole pixel. `outline` fattens each glyph.
    void draw(sf::RenderTarget& target, const platform::ShapedLine& line, Vec2 origin,
              sf::Color colour, int outline = 0);

private:
    struct Key {
        platform::Glyph glyph;
        int outline;

        bool operator==(const Key&) const = default;
    };

    struct Hash {
        std::size_t operator()(const Key& key) const {
            return (std::hash<void*>{}(key.glyph.font) * 31 + key.glyph.index) * 31 + key.outline;
        }
    };

    struct Sprite {
        sf::Vector2f offset;  ///< From the glyph's place.
        sf::FloatRect texels;
    };

    const Sprite& sprite_of(const Key& key, sf::RenderTarget& target);
    void flush(sf::RenderTarget& target);

    sf::Texture texture_;
    std::unordered_map<Key, Sprite, Hash> sprites_;
    sf::Vector2i free_;  ///< The top left of what is left of the last shelf.
    int shelf_bottom_ = 0;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace ledgehound
