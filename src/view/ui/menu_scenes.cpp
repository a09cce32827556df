#include "view/ui/menu_scenes.hpp"

#include "view/ui/canvas.hpp"
#include "view/ui/emblems.hpp"

namespace ledgehound {
namespace {

constexpr double kLedge = 300;
constexpr double kGap = 150;
constexpr double kStride = kLedge + kGap;

/// The left end of a ledge's top.
Vec2 ledge(int number) {
    constexpr std::array<double, 3> kHeights{660, 636, 676};
    return {number * kStride, kHeights[number % kHeights.size()]};
}

void draw_runner(Canvas& canvas, std::string_view archetype, double x, double time) {
    const int number = static_cast<int>(x / kStride);
    constexpr double kRunUp = 20;  ///< From each ledge's end.
    const Vec2 take_off = ledge(number) + Vec2{kLedge - 2 * kRunUp, 0};
    const double t = (x - take_off.x) / (kGap + 2 * kRunUp);
    const Vec2 feet = t < 0 ? Vec2{x, take_off.y} : along_leap(take_off, ledge(number + 1), 56, t);
    const Stance airborne = t < 0.5 ? Stance::Jump : Stance::Fall;
    canvas.portrait({archetype, t < 0 ? Stance::Run : airborne, time}, feet + Vec2{kRunUp, 0}, 54);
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

}  // namespace

void draw_endless_chase(Canvas& canvas, double time) {
    draw_backdrop(canvas.target(), "ramparts", time);
    // Far enough along that no window is wide enough to show the first ledge.
    const double scroll = 100 * kStride + 290 * time;
    const Box view = canvas.window().moved({scroll, 0});
    const Within moving(canvas.paint, Vec2{-scroll, 0});
    for (int n = std::max(0, static_cast<int>(view.min.x / kStride)); ledge(n).x < view.max.x;
         ++n) {
        paint_island(canvas.paint, ledge(n) + Vec2{kLedge / 2, 0}, kLedge, "ramparts", n);
    }
    draw_runner(canvas, "grunt", scroll + 150 + 30 * std::sin(time * 0.6), time);
    draw_runner(canvas, "hound", scroll + 350 + 50 * std::sin(time * 0.9), time);
    draw_runner(canvas, "hero", scroll + 960, time);
}

void draw_daybreak(Canvas& canvas, double time) {
    Painter& paint = canvas.paint;
    const Box& window = canvas.window();
    const double risen = 1 - std::exp(-time / 3);
    const auto at_dawn = [&](sf::Uint32 colour) {
        return mix(rgb(0x141f52), rgb(colour), 0.3 + 0.7 * risen);
    };
    paint.gradient({window.min, {window.max.x, 300}}, at_dawn(0x4f7fc4), at_dawn(0xf2b8b0));
    paint.gradient({{window.min.x, 300}, window.max}, at_dawn(0xf2b8b0), at_dawn(0xffcf70));
    const Vec2 sun{1085, 660 - 200 * risen};
    paint.glow(sun, 380, faded(rgb(0xffe9a8), 0.9 * risen));
    paint.circle(sun, 104, rgb(0xfff6d8));
    paint_cloud_bank(paint, window, 610, 5 * time, at_dawn(0xf0a99a));
    paint_cloud_bank(paint, window, 660, 50 + 10 * time, at_dawn(0xfbcdb0));
    paint_cloud_bank(paint, window, 715, 20 + 18 * time, at_dawn(0xffeed6));

    paint_landmark(paint, {110, 540}, "belfry", 2);
    paint_island(paint, {180, 540}, 290, "belfry", 1);
    canvas.portrait({"grunt", Stance::Search, time}, {205, 540}, 52);
    canvas.portrait({"hound", Stance::Idle, time}, {285, 540}, 52);
    paint_island(paint, {1090, 540}, 250, "ramparts", 2);
    canvas.portrait({"hero", Stance::Idle, time}, {1075, 540}, 76);
}

}  // namespace ledgehound
