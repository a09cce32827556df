#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ledgehound {

/// A point or direction in tiles. x grows rightward and y downward.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 v) const { return {x + v.x, y + v.y}; }
    constexpr Vec2 operator-(Vec2 v) const { return {x - v.x, y - v.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double k) const { return {x * k, y * k}; }
    constexpr Vec2 operator/(double k) const { return {x / k, y / k}; }
    constexpr Vec2& operator+=(Vec2 v) { return *this = *this + v; }
    constexpr Vec2& operator-=(Vec2 v) { return *this = *this - v; }
    constexpr bool operator==(const Vec2&) const = default;
};

inline constexpr Vec2 kUp{0, -1};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// The zero vector stays zero.
inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}

constexpr Vec2 lerp(Vec2 a, Vec2 b, double t) {
    return a + (b - a) * t;
}

/// Clockwise on screen, since y grows downward.
inline Vec2 rotated(Vec2 v, double angle) {
    const double c = std::cos(angle);
    const double s = std::sin(angle);
    return {v.x * c - v.y * s, v.x * s + v.y * c};
}

inline Vec2 nearest_on_segment(Vec2 point, Vec2 a, Vec2 b) {
    const double size = dot(b - a, b - a);
    return size > 0 ? lerp(a, b, std::clamp(dot(point - a, b - a) / size, 0.0, 1.0)) : a;
}

constexpr double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

constexpr int sign(double value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// `value` moved toward `goal` by at most `step`.
constexpr double approach(double value, double goal, double step) {
    return value < goal ? std::min(value + step, goal) : std::max(value - step, goal);
}

}  // namespace ledgehound
