#include "view/scene/picture.hpp"

#include <SFML/Graphics/RenderTexture.hpp>

#include <cstring>
#include <fstream>

#include "level/spelling.hpp"
#include "sim/world.hpp"

namespace ledgehound {
namespace {

constexpr double kScale = 32;
constexpr double kMostSide = 8192;  ///< Pixels.
constexpr double kLeastSide = 64;
constexpr double kMostPixels = 16e6;

[[noreturn]] void refuse(const std::filesystem::path& file, const std::string& reason) {
    throw std::runtime_error(file.string() + ": cannot write the picture: " + reason);
}

/// SFML gives no reason for a failure, so this looks for one first, and changes no existing file.
void check_writable(const std::filesystem::path& file) {
    if (lower_case(file.extension().string()) != ".png") refuse(file, "its name must end in .png");
    if (!std::ofstream(file, std::ios::app)) refuse(file, std::strerror(errno));
}

/// The bounds, with room above for whoever stands on top of them.
Box region_of(const World& world) {
    const Box bounds = world.terrain().bounds();
    const double top = std::min(bounds.min.y, world.player().box().min.y);
    return {{bounds.min.x, top - 3}, bounds.max + Vec2{0, 1}};
}

}  // namespace

void save_picture(const World& world, const std::filesystem::path& file, const DrawOver& over) {
    Scene scene(world);
    check_writable(file);
    const Box region = region_of(world);
    const Vec2 size = region.size();
    const double most = std::min<double>(kMostSide, sf::Texture::getMaximumSize());
    const double scale = std::min(
        {kScale, most / size.x, most / size.y, std::sqrt(kMostPixels / (size.x * size.y))});
    const Vec2 window{std::max(std::round(size.x * scale), kLeastSide),
                      std::max(std::round(size.y * scale), kLeastSide)};

    sf::RenderTexture canvas;
    if (!canvas.create(static_cast<unsigned>(window.x), static_cast<unsigned>(window.y))) {
        refuse(file, "the graphics driver has no room for it");
    }
    const Camera camera = Camera::fitting(region, window);
    canvas.clear();
    scene.draw(canvas, world, camera);
    if (over) over(canvas, camera);
    canvas.display();
    if (!canvas.getTexture().copyToImage().saveToFile(file.string()))
        refuse(file, "writing failed");
}

}  // namespace ledgehound
