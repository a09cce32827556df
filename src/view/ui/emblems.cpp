#include "view/ui/emblems.hpp"

#include "core/random.hpp"
#include "view/scene/art/theme.hpp"

namespace ledgehound {
namespace {

/// How a theme looks on the map.
struct Region {
    Colour rock;
    Colour turf;
    Colour wall;
    Colour light;
    void (*paint_building)(Painter& painter, const Region& region, int variant);
};

/// Lit from the left.
void paint_block(Painter& painter, const Box& box, Colour colour) {
    painter.rect(box, colour);
    painter.rect({{box.max.x - box.size().x * 0.28, box.min.y}, box.max}, shaded(colour, -0.25));
}

void paint_roof(Painter& painter, Vec2 eaves, double half_width, double height, Colour colour) {
    const Vec2 peak = eaves + kUp * height;
    const Vec2 side{half_width, 0};
    painter.triangle(eaves - side, peak, eaves + side, colour);
    painter.triangle(eaves + side * 0.35, peak, eaves + side, shaded(colour, -0.25));
}

void paint_arch(Painter& painter, Vec2 sill, double width, double height, Colour colour) {
    painter.rect({sill - Vec2{width / 2, height - width / 2}, sill + Vec2{width / 2, 0}}, colour);
    painter.circle(sill + kUp * (height - width / 2), width / 2, colour);
}

void paint_lit_arch(Painter& painter, Vec2 sill, double width, double height, Colour light) {
    painter.glow(sill + kUp * (height / 2), height * 1.3, faded(light, 0.35));
    paint_arch(painter, sill, width, height, light);
}

void paint_battlement(Painter& painter, const Box& box, Colour colour) {
    paint_block(painter, box, colour);
    const double tooth = (box.size().x + 6) / 7;
    const double left = box.min.x - 3;
    painter.rect({{left, box.min.y - 3}, {box.max.x + 3, box.min.y + 5}}, shaded(colour, 0.15));
    for (int i = 0; i < 7; i += 2) {
        painter.rect({{left + tooth * i, box.min.y - 10}, {left + tooth * (i + 1), box.min.y}},
                     shaded(colour, 0.15));
    }
    for (int course = 1; course * 13 < box.size().y; ++course) {
        const Vec2 brick{box.min.x + box.size().x * (course * 37 % 60 + 5) / 100,
                         box.min.y + course * 13};
        painter.rect({brick, brick + Vec2{8, 2}}, shaded(colour, -0.3));
    }
}

void paint_towers(Painter& painter, const Region& region, int variant) {
    const double left = 68 + 16 * (variant % 3);
    const double right = variant % 3 == 1 ? 52 : 66;
    paint_battlement(painter, {{-24, -44}, {24, 0}}, shaded(region.wall, -0.2));
    paint_battlement(painter, {{-52, -left}, {-20, 0}}, region.wall);
    paint_battlement(painter, {{20, -right}, {48, 0}}, region.wall);
    paint_arch(painter, {}, 22, 30, ink::kNight);
    paint_lit_arch(painter, {-38, 28 - left}, 7, 15, region.light);
    paint_lit_arch(painter, {32, 26 - right}, 6, 13, region.light);
}

void paint_tomb(Painter& painter, const Region& region, int variant) {
    const double height = 48 + 9 * (variant % 3);
    paint_block(painter, {{-34, -height}, {34, 0}}, shaded(region.wall, -0.3));
    if (variant % 2 == 0) painter.circle({0, -height - 12}, 23, shaded(region.wall, -0.15));
    paint_roof(painter, {0, -height - 4}, 44, 24, region.wall);
    painter.rect({{-42, -height - 5}, {42, -height + 2}}, shaded(region.wall, 0.2));
    for (const double x : {-33, -20, 20, 33}) {
        paint_block(painter, {{x - 4, 2 - height}, {x + 4, 0}}, region.wall);
    }
    painter.rect({{-44, -5}, {44, 0}}, shaded(region.wall, 0.1));
    paint_lit_arch(painter, {0, -5}, 20, 36, region.light);
    paint_arch(painter, {-56, 0}, 12, 19, region.wall);
    paint_arch(painter, {57, 0}, 10, 14, shaded(region.wall, -0.15));
}

void paint_spire(Painter& painter, const Region& region, int variant) {
    const double height = 72 + 12 * (variant % 3);
    const Colour slate = shaded(region.turf, -0.35);
    for (const double x : {-36, 34}) {
        const double wing = x < 0 ? 42 : 30;
        paint_block(painter, {{x - 15, -wing}, {x + 15, 0}}, shaded(region.wall, -0.2));
        paint_roof(painter, {x, -wing}, 19, 24, slate);
    }
    paint_block(painter, {{-21, -height}, {21, 0}}, region.wall);
    paint_roof(painter, {0, -height}, 27, 46, slate);
    const Vec2 sill{0, 38 - height};
    painter.rect({sill - Vec2{24, 0}, sill + Vec2{24, 4}}, shaded(region.wall, 0.2));
    paint_lit_arch(painter, sill, 22, 31, region.light);
    paint_arch(painter, sill + kUp * 8, 11, 15, ink::kNight);
    painter.limb(sill - Vec2{6, 8}, sill + Vec2{6, -8}, 1.5, 1.5, ink::kNight);
    paint_arch(painter, {}, 15, 23, ink::kNight);
}

void paint_treasury(Painter& painter, const Region& region, int variant) {
    const double height = 56 + 7 * (variant % 3);
    painter.line({0, -height - 30}, {0, -height - 48}, 3, region.light);
    painter.circle({0, -height}, 34, shaded(region.light, -0.3));
    painter.ellipse({-6, -height}, {24, 31}, shaded(region.light, -0.1));
    paint_block(painter, {{-42, -height}, {42, 0}}, shaded(region.wall, -0.15));
    painter.rect({{-47, -height - 4}, {47, -height + 4}}, shaded(region.wall, 0.2));
    for (const double x : {-46, 46}) {
        paint_block(painter, {{x - 8, 12 - height}, {x + 8, 0}}, region.wall);
        paint_roof(painter, {x, 12 - height}, 11, 20, shaded(region.light, -0.2));
    }
    const Vec2 door{0, -24};
    painter.glow(door, 44, faded(region.light, 0.3));
    painter.circle(door, 21, ink::kNight);
    painter.ring(door, 17, 3, region.light);
    for (const double angle : {0, 60, 120}) {
        const Vec2 spoke = rotated({11, 0}, radians(angle));
        painter.line(door - spoke, door + spoke, 2.5, region.light);
    }
}

Region region_of(std::string_view name, const PackAssetsPtr& pack) {
    const Theme& theme = theme_named(name, pack);
    if (!theme.base.empty()) name = theme.base;
    const auto building = name == "crypt"    ? paint_tomb
                          : name == "belfry" ? paint_spire
                          : name == "vault"  ? paint_treasury
                                             : paint_towers;
    return {shaded(theme.stone, -0.3), theme.cover, shaded(theme.stone, 0.15),
            name == "crypt" ? ink::kSpirit : ink::kGold, building};
}

/// A frame in which an emblem is 100 across.
Frame emblem_frame(const Painter& painter, Vec2 origin, double size) {
    return painter.frame.at(origin).scaled(size / 100);
}

}  // namespace

void paint_badge(Painter& painter, Vec2 centre, double size) {
    const Within emblem(painter, emblem_frame(painter, centre, size));
    painter.circle({}, 50, ink::kNight);
    painter.circle({}, 45, ink::kGold);
    // clang-format off
    painter.polygon({{-30, 36}, {-22, 6}, {-23, -12}, {-27, -38}, {-12, -22}, {-8, -38}, {2, -18},
                     {13, -11}, {37, -6}, {38, 2}, {30, 7}, {12, 8}, {28, 14}, {24, 19}, {8, 19},
                     {6, 30}, {13, 45}, {-10, 47}}, ink::kNight);
    // clang-format on
    painter.triangle({-2, -11}, {10, -6}, {1, -4}, ink::kSpirit);
}

void paint_padlock(Painter& painter, Vec2 centre, double size) {
    const Within emblem(painter, emblem_frame(painter, centre, size));
    painter.ring({0, -18}, 26, 13, ink::kPaper);
    painter.rounded({{-42, -12}, {42, 50}}, 10, ink::kPaper);
    painter.circle({0, 12}, 10, ink::kNight);
    painter.triangle({0, 8}, {9, 36}, {-9, 36}, ink::kNight);
}

void paint_hourglass(Painter& painter, Vec2 centre, double size) {
    const Within emblem(painter, emblem_frame(painter, centre, size));
    for (const double end : {-1, 1}) {
        painter.polygon(
            {{-30, 42 * end}, {-28, 24 * end}, {0, -4 * end}, {28, 24 * end}, {30, 42 * end}},
            faded(ink::kPaper, 0.55));
        painter.limb({-34, 44 * end}, {34, 44 * end}, 6, 6, ink::kPaper);
    }
    painter.triangle({-16, -20}, {16, -20}, {}, ink::kGold);
    painter.triangle({-25, 38}, {25, 38}, {0, 16}, ink::kGold);
}

void paint_pennant(Painter& painter, Vec2 foot, double size, double seconds) {
    const Within emblem(painter, emblem_frame(painter, foot, size));
    const double near = 4 * std::sin(seconds * 5);
    const double far = 7 * std::sin(seconds * 5 - 1.5);
    painter.polygon({{0, -96}, {32, near - 90}, {68, far - 76}, {32, near - 64}, {0, -56}},
                    ink::kBlood);
    painter.limb({}, {0, -98}, 3, 3, ink::kPaper);
    painter.circle({0, -101}, 6, ink::kGold);
}

void paint_island(Painter& painter, Vec2 top, double width, std::string_view theme, int variant,
                  const PackAssetsPtr& pack) {
    const Region region = region_of(theme, pack);
    const Within island(painter, top);
    Random random(variant);
    const double half = width / 2;
    const int facets = static_cast<int>(width / 26);
    const double step = width / facets;
    const auto depth_at = [&](int i) {
        const double inward = std::min(i, facets - i) * step;
        return 10 + std::min(inward, 70.0) * random.between(0.45, 1);
    };
    Polygon underside;
    for (int i = 0; i <= facets; ++i) underside.push_back({i * step - half, depth_at(i)});
    Polygon rock = underside;
    rock.insert(rock.end(), {{half, 0}, {-half, 0}});
    painter.polygon(rock, region.rock);
    for (int i = 0; i < facets; ++i) {
        const bool lit = underside[i + 1].y > underside[i].y;
        painter.triangle(underside[i], underside[i + 1], {underside[i + (lit ? 1 : 0)].x, 8},
                         shaded(region.rock, lit ? 0.08 : -0.3));
        const double x = underside[i].x;
        painter.triangle({x, 5}, {x + step * 0.7, 5}, {x + step * 0.3, random.between(10, 18)},
                         shaded(region.turf, -0.25));
    }
    painter.rounded({{-half - 3, 0}, {half + 3, 7}}, 3, region.turf);
    painter.line({-half, 1}, {half, 1}, 2, shaded(region.turf, 0.35));
}

void paint_landmark(Painter& painter, Vec2 foot, std::string_view theme, int variant,
                    const PackAssetsPtr& pack) {
    const Region region = region_of(theme, pack);
    const Within building(painter, foot);
    region.paint_building(painter, region, variant);
}

}  // namespace ledgehound
