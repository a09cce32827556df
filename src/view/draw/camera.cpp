#include "view/draw/camera.hpp"

namespace ledgehound {
namespace {

// Lengths are fractions of half the view, and rates are per second.
constexpr double kLookAhead = 0.26;
constexpr double kRaise = 0.3;          ///< The centre above the subject's feet.
constexpr double kFreeRise = 0.5;       ///< How high it can jump without moving the view.
constexpr double kMostOffCentre = 0.8;  ///< How far the subject may get from it.
constexpr double kTurnRate = 1.8;
constexpr double kFollowRate = 6;
constexpr double kFallLead = 0.2;  ///< Seconds of a fast fall to show in advance.
constexpr double kFastFall = 12;   ///< Tiles a second.
constexpr double kShownBelow = 1;  ///< Tiles below the bounds.
constexpr double kShakeTiles = 0.3;
constexpr double kShakeDecay = 2.8;

double eased(double value, double goal, double rate, double seconds) {
    return goal + (value - goal) * std::exp(-rate * seconds);
}

}  // namespace

Camera Camera::fitting(const Box& region, Vec2 window) {
    Camera camera;
    camera.centre = region.centre();
    camera.window = window;
    camera.tiles = std::min(window.x, window.y) *
                   std::max(region.size().x / window.x, region.size().y / window.y);
    return camera;
}

Frame Camera::frame() const {
    const Vec2 jolt = Vec2{std::sin(clock_ * 71), std::sin(clock_ * 89)} * (jolt_ * jolt_);
    const Vec2 origin = window / 2 - (centre + jolt * kShakeTiles) * scale();
    return Frame{{std::round(origin.x), std::round(origin.y)}}.scaled(scale());
}

void Camera::follow(const Subject& subject, const Box& bounds, double seconds) {
    clock_ += seconds;
    jolt_ = approach(jolt_, 0, kShakeDecay * seconds);
    const Vec2 half = half_view();
    if (std::abs(subject.velocity.x) > 1) {
        ahead_ = eased(ahead_, subject.facing * kLookAhead * half.x, kTurnRate, seconds);
    }
    floor_ = std::clamp(floor_, subject.feet.y,
                        subject.feet.y + (subject.grounded ? 0 : kFreeRise * half.y));

    const Vec2 wanted = goal(subject, bounds);
    const auto axis = [seconds](double now, double to, double slack) {
        return std::clamp(eased(now, to, kFollowRate, seconds), to - slack, to + slack);
    };
    centre = {axis(centre.x, wanted.x, half.x * (kMostOffCentre - kLookAhead)),
              axis(centre.y, wanted.y, half.y * (kMostOffCentre - kRaise))};
}

void Camera::jump_to(const Subject& subject, const Box& bounds) {
    ahead_ = subject.facing * kLookAhead * half_view().x;
    floor_ = subject.feet.y;
    jolt_ = 0;
    centre = goal(subject, bounds);
}

Vec2 Camera::goal(const Subject& subject, const Box& bounds) const {
    const Vec2 half = half_view();
    const double spare = std::max(bounds.half().x - half.x, 0.0);
    const double middle = bounds.centre().x;
    const double fall = std::max(subject.velocity.y - kFastFall, 0.0) * kFallLead;
    return {std::clamp(subject.feet.x + ahead_, middle - spare, middle + spare),
            std::min(floor_ - kRaise * half.y + fall, bounds.max.y + kShownBelow - half.y)};
}

}  // namespace ledgehound
