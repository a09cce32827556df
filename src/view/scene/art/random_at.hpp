#pragma once

#include "core/random.hpp"
#include "core/vec2.hpp"

namespace ledgehound {

/// Random numbers that are always the same for one place, so that scenery needs no memory.
inline Random random_at(Vec2 place, std::uint64_t salt = 0) {
    const auto bits = [](double x) { return static_cast<std::uint64_t>(std::llround(x * 16)); };
    return Random(Random(Random(bits(place.x)).next() ^ bits(place.y)).next() + salt);
}

}  // namespace ledgehound
