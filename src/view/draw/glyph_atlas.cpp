#include "view/draw/glyph_atlas.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

#include <stdexcept>

namespace ledgehound {
namespace {

constexpr int kAtlasSide = 2048;

}  // namespace

GlyphAtlas::GlyphAtlas() {
    if (!texture_.create(kAtlasSide, kAtlasSide))
        throw std::runtime_error("cannot make a texture for text");
}

void GlyphAtlas::draw(sf::RenderTarget& target, const platform::ShapedLine& line, Vec2 origin,
                      sf::Color colour, int outline) {
    for (const auto& [glyph, x, y] : line.glyphs) {
        const auto& [offset, texels] = sprite_of({glyph, outline}, target);
        if (texels.width == 0) continue;
        const sf::Vector2f place = offset + sf::Vector2f(origin.x + x, origin.y + y);
        const sf::Vector2f right(texels.width, 0);
        const sf::Vector2f down(0, texels.height);
        for (const sf::Vector2f corner : {{}, right, down, down, right, right + down}) {
            vertices_.emplace_back(place + corner, colour,
                                   sf::Vector2f(texels.left, texels.top) + corner);
        }
    }
    flush(target);
}

const GlyphAtlas::Sprite& GlyphAtlas::sprite_of(const Key& key, sf::RenderTarget& target) {
    if (const auto known = sprites_.find(key); known != sprites_.end()) return known->second;
    const platform::GlyphImage image = platform::rasterize(key.glyph, key.outline);
    if (image.coverage.empty() || std::max(image.width, image.height) > kAtlasSide)
        return sprites_[key];

    if (free_.x + image.width > kAtlasSide) free_ = {0, shelf_bottom_};
    if (free_.y + image.height > kAtlasSide) {
        flush(target);
        sprites_.clear();
        free_ = {};
        shelf_bottom_ = 0;
    }
    std::vector<sf::Uint8> white(4 * image.coverage.size(), 255);
    for (std::size_t i = 0; i < image.coverage.size(); ++i) white[4 * i + 3] = image.coverage[i];
    texture_.update(white.data(), image.width, image.height, free_.x, free_.y);

    const Sprite sprite{sf::Vector2f(image.left, image.top),
                        sf::FloatRect(free_.x, free_.y, image.width, image.height)};
    free_.x += image.width;
    shelf_bottom_ = std::max(shelf_bottom_, free_.y + image.height);
    return sprites_[key] = sprite;
}

void GlyphAtlas::flush(sf::RenderTarget& target) {
    target.draw(vertices_.data(), vertices_.size(), sf::Triangles, &texture_);
    vertices_.clear();
}

}  // namespace ledgehound
