#include "view/ui/endless_chase.hpp"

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

}  // namespace ledgehound
