#include "view/ui/medal.hpp"

#include "view/draw/painter.hpp"
#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

void paint_medal_emblem(Painter& painter, Medal::Kind kind, Colour colour, Colour ground) {
    switch (kind) {
        case Medal::Kind::Time:
            for (const double end : {-1, 1}) {
                painter.triangle({-18, 22 * end}, {18, 22 * end}, {0, -4 * end}, colour);
                painter.limb({-19, 25 * end}, {19, 25 * end}, 3.5, 3.5, colour);
            }
            break;
        case Medal::Kind::Unseen:
            painter.polygon(
                {{-33, 0}, {-17, -15}, {0, -19}, {17, -15}, {33, 0}, {17, 15}, {0, 19}, {-17, 15}},
                colour);
            painter.ring({}, 11, 5, ground);
            painter.line({-24, 24}, {24, -24}, 13, ground);
            painter.limb({-23, 23}, {23, -23}, 3, 3, colour);
            break;
        case Medal::Kind::Loot:
            painter.ellipse({0, 9}, {24, 20}, colour);
            painter.triangle({-15, -28}, {15, -28}, {0, 0}, colour);
            painter.line({-11, -12}, {11, -12}, 4, ground);
            painter.polygon(star({0, 10}, 12, 5, 4), ground);
            break;
    }
}

}  // namespace

void paint_medal(Painter& painter, Vec2 centre, double size, Medal medal) {
    const Within emblem(painter, painter.frame.at(centre).scaled(size / 100));
    if (!medal.won) {
        const Colour slate = rgb(0x6f678c);
        painter.circle({}, 48, slate);
        painter.circle({}, 43, ink::kNight);
        return paint_medal_emblem(painter, medal.kind, slate, ink::kNight);
    }
    for (const double side : {-1, 1}) {
        painter.polygon(
            {{side * 4, 20}, {side * 34, 14}, {side * 46, 62}, {side * 29, 56}, {side * 17, 70}},
            ink::kBlood);
    }
    painter.polygon(star({}, 54, 47, 16), shaded(ink::kGold, -0.25));
    painter.circle({}, 43, ink::kGold);
    paint_medal_emblem(painter, medal.kind, rgb(0x5a3410), ink::kGold);
}

}  // namespace ledgehound
