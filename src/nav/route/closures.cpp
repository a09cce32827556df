#include "nav/route/closures.hpp"

namespace ledgehound {
namespace {

constexpr double kUncut = 1e9;

}  // namespace

int Closures::section_at(Spot spot, int surfaces) const {
    int section = spot.surface;
    double left = -kUncut;
    for (int i = 0; i < std::ssize(cuts); ++i) {
        if (cuts[i].surface != spot.surface || cuts[i].x >= spot.x || cuts[i].x <= left) continue;
        left = cuts[i].x;
        section = surfaces + i;
    }
    return section;
}

Span Closures::span_of(int section, int surfaces) const {
    Span span{section < surfaces ? -kUncut : cuts[section - surfaces].x + kSlop, kUncut};
    for (const Spot cut : cuts) {
        if (cut.surface == surface_of(section, surfaces) && cut.x > span.low)
            span.high = std::min(span.high, cut.x);
    }
    return span;
}

}  // namespace ledgehound
