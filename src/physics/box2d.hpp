#pragma once

#include <box2d/box2d.h>

#include "core/vec2.hpp"

namespace ledgehound {

inline b2Vec2 to_box2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

inline Vec2 from_box2d(b2Vec2 v) {
    return {v.x, v.y};
}

}  // namespace ledgehound
