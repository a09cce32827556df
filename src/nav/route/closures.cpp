#include "nav/route/closures.hpp"

namespace ledgehound {
bool Closures::operator<(const Closures& other) const {
    if (links != other.links) return links < other.links;
    const auto place = [](Spot cut) { return std::pair(cut.surface, cut.x); };
    return std::ranges::lexicographical_compare(cuts, other.cuts, {}, place, place);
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
