#pragma once

#include "core/vec2.hpp"

namespace ledgehound {

class Painter;

struct Medal {
    enum class Kind { Time, Unseen, Loot };

    Kind kind = Kind::Time;
    bool won = false;

    bool operator==(const Medal&) const = default;
};

/// Its disc is `size` across. One that is not won is a dark socket, with no ribbon.
void paint_medal(Painter& painter, Vec2 centre, double size, Medal medal);

}  // namespace ledgehound
