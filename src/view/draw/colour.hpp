#pragma once

#include <SFML/Graphics/Color.hpp>

#include <algorithm>

namespace ledgehound {

using Colour = sf::Color;

/// From 0xRRGGBB.
inline Colour rgb(sf::Uint32 hex) {
    return Colour(hex << 8 | 0xff);
}

/// `a` at 0 and `b` at 1, opacity included.
inline Colour mix(Colour a, Colour b, double t) {
    t = std::clamp(t, 0.0, 1.0);
    const auto part = [t](int x, int y) { return static_cast<sf::Uint8>(x + (y - x) * t); };
    return {part(a.r, b.r), part(a.g, b.g), part(a.b, b.b), part(a.a, b.a)};
}

/// With its opacity scaled by `opacity`, from 0 to 1.
inline Colour faded(Colour colour, double opacity) {
    colour.a = static_cast<sf::Uint8>(colour.a * std::clamp(opacity, 0.0, 1.0));
    return colour;
}

/// Toward white for a positive `amount` and toward a blue black for a negative one, from -1 to 1.
inline Colour shaded(Colour colour, double amount) {
    return amount > 0 ? mix(colour, {255, 250, 235, colour.a}, amount)
                      : mix(colour, {8, 6, 20, colour.a}, -amount);
}

/// The interface's colours, the same in every theme.
namespace ink {
inline const Colour kNight{18, 14, 32};
inline const Colour kPaper{246, 236, 214};
inline const Colour kMuted{176, 168, 196};
inline const Colour kPanel{30, 25, 52};
inline const Colour kGold{255, 201, 84};
inline const Colour kBlood{232, 62, 78};
inline const Colour kSpirit{120, 240, 220};
}  // namespace ink

}  // namespace ledgehound
