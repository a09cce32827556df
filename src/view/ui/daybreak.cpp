#include "view/ui/daybreak.hpp"

#include "view/draw/icons.hpp"
#include "view/draw/shapes.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/emblems.hpp"

namespace ledgehound {
namespace {

struct Roof {
    double left;
    double right;
    double ridge;
};

/// The last is beyond the keep's wall, and out of the guards' reach.
constexpr auto kRoofs = std::to_array<Roof>({{-1500, -620, 520},
                                             {-520, 420, 500},
                                             {540, 860, 462},
                                             {990, 1290, 512},
                                             {1410, 1690, 474},
                                             {1810, 2330, 450},
                                             {2870, 3160, 470}});
constexpr double kBrink = kRoofs[kRoofs.size() - 2].right;
constexpr double kSafety = 3010;
constexpr double kRoofSpeed = 410;
constexpr double kFigureScale = 62;
constexpr int kMostRelicsShown = 12;

struct Pursuer {
    std::string_view archetype;
    double behind;  ///< The hero, as they run.
    double short_of_brink;
};

constexpr auto kPursuers = std::to_array<Pursuer>(
    {{"brute", 680, 290}, {"shield_bearer", 570, 205}, {"grunt", 470, 125}, {"hound", 360, 45}});

struct Stride {
    Vec2 feet;
    Stance stance;
};

Stride stride_at(double x) {
    constexpr double kEave = 18;
    for (std::size_t i = 0; i + 1 < kRoofs.size(); ++i) {
        const Vec2 from{kRoofs[i].right - kEave, kRoofs[i].ridge};
        const Vec2 to{kRoofs[i + 1].left + kEave, kRoofs[i + 1].ridge};
        if (x < from.x) return {{x, from.y}, Stance::Run};
        const double t = (x - from.x) / (to.x - from.x);
        if (t < 1) {
            return {along_leap(from, to, 0.33 * (to.x - from.x), t),
                    t < 0.5 ? Stance::Jump : Stance::Fall};
        }
    }
    return {{x, kRoofs.back().ridge}, Stance::Run};
}

void paint_house(Painter& paint, const Roof& roof, double foot, double light) {
    constexpr double kPitch = 62;
    const Colour slate = mix(rgb(0x232046), rgb(0x6b3f5e), light);
    const Colour wall = mix(rgb(0x171430), rgb(0x3d2a4a), light);
    const double eaves = roof.ridge + kPitch;
    const double stack = std::lerp(roof.left, roof.right, 0.3);
    paint.rect({{stack, roof.ridge - 44}, {stack + 28, roof.ridge}}, wall);
    paint.rect({{stack - 4, roof.ridge - 52}, {stack + 32, roof.ridge - 42}}, slate);
    paint.rect({{roof.left - 10, eaves}, {roof.right + 10, foot}}, wall);
    for (int n = 0; roof.left + 70 * n + 50 < roof.right; ++n) {
        const Vec2 corner{roof.left + 70 * n + 26, eaves + 28};
        paint.rounded({corner, corner + Vec2{20, 38}}, 8,
                      n % 3 == 1 ? slate : mix(ink::kGold, slate, 0.6 * light));
    }
    paint.polygon({{roof.left, roof.ridge},
                   {roof.right, roof.ridge},
                   {roof.right + 26, eaves},
                   {roof.left - 26, eaves}},
                  slate);
    for (int course = 1; course <= 4; ++course) {
        const double y = roof.ridge + kPitch * course / 4;
        paint.dashed({roof.left - 6 * course, y}, {roof.right + 6 * course, y}, 2, 15 + course,
                     wall);
    }
    paint.line({roof.left, roof.ridge + 1}, {roof.right, roof.ridge + 1}, 4,
               mix(rgb(0x5a5c9a), rgb(0xffc98a), light));
}

void paint_far_spires(Painter& paint, const Box& window, double drift, Colour colour) {
    constexpr double kApart = 92;
    for (int n = static_cast<int>((window.min.x + drift) / kApart) - 2;
         n * kApart - drift < window.max.x; ++n) {
        const double x = n * kApart - drift;
        const double top = 540 + 36 * std::sin(n * 2.4);
        const double width = n % 3 == 0 ? 40 : 84;
        paint.rect({{x, top}, {x + width, window.max.y}}, colour);
        paint.triangle({x - 6, top + 1}, {x + width + 6, top + 1},
                       {x + width / 2, top - 3200 / width}, colour);
    }
}

void paint_cloud_bank(Painter& paint, const Box& window, double top, double drift, Colour colour) {
    constexpr double kPuff = 105;
    for (int n = static_cast<int>((window.min.x + drift) / kPuff) - 2;
         n * kPuff - drift < window.max.x + kPuff; ++n) {
        const double swell = std::sin(n * 2.4 + top);
        paint.ellipse({n * kPuff - drift, top + 10}, {85 + 15 * swell, 42 + 16 * swell}, colour);
    }
    paint.rect({{window.min.x, top}, window.max}, colour);
}

void paint_dawn(Painter& paint, const Box& window, double time, double risen, double scroll) {
    const auto at_dawn = [&](sf::Uint32 colour) {
        return mix(rgb(0x141f52), rgb(colour), 0.25 + 0.75 * risen);
    };
    paint.gradient({window.min, {window.max.x, 300}}, at_dawn(0x4f7fc4), at_dawn(0xf2b8b0));
    paint.gradient({{window.min.x, 300}, window.max}, at_dawn(0xf2b8b0), at_dawn(0xffcf70));
    const Vec2 sun{1060, 660 - 260 * risen};
    paint.glow(sun, 420, faded(rgb(0xffe9a8), 0.9 * risen));
    paint.circle(sun, 124, mix(rgb(0xc8503c), rgb(0xfff6d8), 1.3 * risen));
    paint_far_spires(paint, window, 0.2 * scroll, at_dawn(0xc98a9a));
    paint_cloud_bank(paint, window, 640, 0.35 * scroll + 5 * time, at_dawn(0xf0a99a));
    paint_cloud_bank(paint, window, 700, 0.5 * scroll + 10 * time, at_dawn(0xfbcdb0));
}

/// They stream behind the hero on the run, and gather in an arch at rest.
void paint_haul(Painter& paint, double x, double time, int relics) {
    const int shown = std::min(relics, kMostRelicsShown);
    const double gathered = std::clamp((kRoofSpeed * time - kSafety) / 400, 0.0, 1.0);
    for (int i = 0; i < shown; ++i) {
        const Vec2 trailing = stride_at(x - 40 - 21 * i).feet + kUp * 56;
        const Vec2 arch =
            Vec2{kSafety, kRoofs.back().ridge - 46} + rotated({-112, 0}, kPi * (i + 0.5) / shown);
        const Vec2 at = lerp(trailing, arch, gathered) + kUp * (4 * std::sin(3 * time + i));
        paint.glow(at, 34, faded(ink::kSpirit, 0.4));
        paint_relic(paint, at, 26);
    }
}

}  // namespace

void draw_daybreak(Canvas& canvas, double time, int relics) {
    const double run = kRoofSpeed * time;
    const double x = std::min(run, kSafety);
    // It follows the hero, and eases to rest with the last gap in the middle.
    constexpr double kRest = kSafety - 1060;
    constexpr double kEasing = 160;
    const double scroll = kRest - kEasing * std::log1p(std::exp((kRest - run + 820) / kEasing));
    const double light = std::min(time / kDaybreakSeconds, 1.0);
    const double risen = light * light * (3 - 2 * light);
    paint_dawn(canvas.paint, canvas.window(), time, risen, scroll);

    const Within moving(canvas.paint, Vec2{-scroll, 0});
    for (const Roof& roof : kRoofs) paint_house(canvas.paint, roof, canvas.window().max.y, risen);
    for (const Pursuer& pursuer : kPursuers) {
        const double stop = kBrink - pursuer.short_of_brink;
        const Stride stride = stride_at(std::min(run - pursuer.behind, stop));
        const Stance stance = run - pursuer.behind < stop ? stride.stance : Stance::Search;
        canvas.portrait({pursuer.archetype, stance, time}, stride.feet, kFigureScale);
    }
    paint_haul(canvas.paint, x, time, relics);
    const Stride stride = stride_at(x);
    const bool safe = run >= kSafety;
    canvas.portrait({"hero", safe ? Stance::Idle : stride.stance, time, safe ? -1 : 1}, stride.feet,
                    kFigureScale);
}

}  // namespace ledgehound
