#pragma once

#include <filesystem>
#include <functional>

#include "view/scene/scene.hpp"

namespace ledgehound {

using DrawOver = std::function<void(sf::RenderTarget& target, const Camera& camera)>;

/// Writes the whole level to a PNG file, at 32 pixels a tile or as many as the cap on its size
/// allows. Needs a display. Throws `std::runtime_error`, with one line, if it cannot.
void save_picture(const World& world, const std::filesystem::path& file, const DrawOver& over = {});

}  // namespace ledgehound
