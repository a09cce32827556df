#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace ledgehound {

/// A closed range of numbers, usually of x. Empty when `high` is below `low`.
struct Span {
    double low = 0;
    double high = 0;

    constexpr bool empty() const { return high < low; }
    constexpr double size() const { return high - low; }
    constexpr double middle() const { return (low + high) / 2; }
    /// The low end for a negative `side`, else the high end.
    constexpr double end(int side) const { return side < 0 ? low : high; }
    constexpr bool contains(double x) const { return low <= x && x <= high; }
    constexpr double clamp(double x) const { return std::max(low, std::min(x, high)); }

    constexpr Span moved(double by) const { return {low + by, high + by}; }
    constexpr Span grown(double by) const { return {low - by, high + by}; }
    /// Shrinks both ends, but no further than to the middle.
    constexpr Span inset(double by) const {
        return size() > 2 * by ? grown(-by) : Span{middle(), middle()};
    }
    constexpr Span within(Span s) const { return {std::max(low, s.low), std::min(high, s.high)}; }
    constexpr Span joined(Span s) const { return {std::min(low, s.low), std::max(high, s.high)}; }
    constexpr bool operator==(const Span&) const = default;
};

/// Disjoint spans in rising order.
using Spans = std::vector<Span>;

/// Adds `span`, merging it with those that it touches.
void add(Spans& spans, Span span);

/// Those that touch `span`.
std::span<const Span> touching(const Spans& spans, Span span);

/// Removes the inside of `hole`. Its two ends stay.
void subtract(Spans& spans, Span hole);

}  // namespace ledgehound
