#include "nav/bake/differences.hpp"

#include <map>

namespace ledgehound {
namespace {

auto key_of(const Edge& e) {
    return std::tuple(e.a.x, e.a.y, e.b.x, e.b.y, e.normal.x, e.normal.y, e.material, e.peaked);
}

auto line_of(const Edge& e) {
    return std::tuple(e.a.y, e.normal.y, e.material, e.peaked);
}

/// Adds the parts of `edges` that `others` do not have, and the ends that they do not share.
void add_missing(const std::vector<Edge>& edges, const std::vector<Edge>& others,
                 std::vector<Box>& boxes) {
    std::multimap<decltype(line_of({})), Span> lines;
    for (const Edge& other : others) {
        if (other.a.y == other.b.y) lines.emplace(line_of(other), other.bounds().x_span());
    }
    for (const Edge& edge : edges) {
        // A sloping edge of another length rounds differently all along it.
        if (edge.a.y != edge.b.y) {
            boxes.push_back(edge.bounds());
            continue;
        }
        const Span x = edge.bounds().x_span();
        Spans missing{x};
        const auto [first, last] = lines.equal_range(line_of(edge));
        for (auto other = first; other != last; ++other) {
            const Span shared = other->second;
            subtract(missing, {shared.low + (shared.low == x.low ? -kSlop : kSlop),
                               shared.high + (shared.high == x.high ? kSlop : -kSlop)});
        }
        for (const Span part : missing)
            boxes.push_back({{part.low, edge.a.y}, {part.high, edge.a.y}});
    }
}

}  // namespace

std::vector<Box> differences(std::vector<Edge> before, std::vector<Edge> now) {
    std::ranges::sort(before, {}, key_of);
    std::ranges::sort(now, {}, key_of);
    std::vector<Edge> lost;
    std::vector<Edge> gained;
    std::ranges::set_difference(before, now, std::back_inserter(lost), {}, key_of, key_of);
    std::ranges::set_difference(now, before, std::back_inserter(gained), {}, key_of, key_of);
    std::vector<Box> boxes;
    add_missing(lost, gained, boxes);
    add_missing(gained, lost, boxes);
    return boxes;
}

}  // namespace ledgehound
