#pragma once

#include <SFML/Graphics/Image.hpp>

#include <string>

namespace ledgehound {

/// The bytes of a PNG file. SFML 2.5 can only write one straight to a name.
std::string encode_png(const sf::Image& image);

}  // namespace ledgehound
