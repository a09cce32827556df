#include "nav/route/closures.hpp"

namespace ledgehound {
namespace {

constexpr double kUncut = 1e9;

}  // namespace

bool Closures::operator<(const Closures& other) const {
    if (links != other.links) return links < other.links;
    const auto place = [](Spot cut) { return std::pair(cut.surface, cut.x); };
    return std::ranges::lexicographical_compare(cuts, other.cuts, {}, place, place);
}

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
