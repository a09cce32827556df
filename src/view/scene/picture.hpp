#pragma once

#include <SFML/Graphics/Image.hpp>

#include <functional>

#include "view/scene/scene.hpp"

namespace ledgehound {

using DrawOver = std::function<void(sf::RenderTarget& target, const Camera& camera)>;

/// The whole level, at 32 pixels a tile or as many as the cap on its size allows. Needs a display.
/// Throws `std::runtime_error`, with one line, if it cannot.
sf::Image draw_picture(const World& world, const DrawOver& over = {}, double dimming = 0);

}  // namespace ledgehound
