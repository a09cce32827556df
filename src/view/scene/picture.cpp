#include "view/scene/picture.hpp"

#include <SFML/Graphics/RenderTexture.hpp>

#include "sim/world.hpp"

namespace ledgehound {
namespace {

constexpr double kScale = 32;
constexpr double kMostSide = 8192;  ///< Pixels.
constexpr double kLeastSide = 64;
constexpr double kMostPixels = 16e6;

/// The bounds, with room above for whoever stands on top of them.
Box region_of(const World& world) {
    const Box bounds = world.terrain().bounds();
    const double top = std::min(bounds.min.y, world.player().box().min.y);
    return {{bounds.min.x, top - 3}, bounds.max + Vec2{0, 1}};
}

}  // namespace

sf::Image draw_picture(const World& world, const DrawOver& over, double dimming) {
    Scene scene(world, {.dimming = dimming});
    const Box region = region_of(world);
    const Vec2 size = region.size();
    const double most = std::min<double>(kMostSide, sf::Texture::getMaximumSize());
    const double scale = std::min(
        {kScale, most / size.x, most / size.y, std::sqrt(kMostPixels / (size.x * size.y))});
    const Vec2 window{std::max(std::round(size.x * scale), kLeastSide),
                      std::max(std::round(size.y * scale), kLeastSide)};

    sf::RenderTexture canvas;
    if (!canvas.create(static_cast<unsigned>(window.x), static_cast<unsigned>(window.y))) {
        throw std::runtime_error("the graphics driver has no room for the picture");
    }
    const Camera camera = Camera::fitting(region, window);
    canvas.clear();
    scene.draw(canvas, world, camera);
    if (over) over(canvas, camera);
    canvas.display();
    return canvas.getTexture().copyToImage();
}

}  // namespace ledgehound
