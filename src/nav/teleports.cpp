#include "nav/teleports.hpp"

#include <set>

#include "nav/graph/regions.hpp"

namespace ledgehound {
namespace {

constexpr double kPadSpacing = 0.25;
constexpr double kArrivalInset = 0.6;
constexpr std::size_t kMostFromOneSurface = 12;

Link teleport_link(int from, int to, const SurfaceMap& map, const Teleport& teleport) {
    const Vec2 near = map[from].nearest(map[to].nearest(bounds_of(map[from].points).centre()));
    Link link;
    link.from = from;
    link.to = to;
    link.kind = LinkKind::Teleport;
    link.landing_x = map[to].span().inset(kArrivalInset).clamp(map[to].nearest(near).x);
    link.arc = {near, map[to].at(link.landing_x)};
    link.ticks = to_ticks(teleport.warning);
    link.inputs = {{1, {Button::Teleport}}, {link.ticks, {}}};
    return link;
}

/// The free place nearest to `x` on a row of places along `span`.
std::optional<double> take_pad(Span span, double x, std::set<long>& taken) {
    const long count = static_cast<long>(span.size() / kPadSpacing) + 1;
    const long wanted = std::min(std::lround((span.clamp(x) - span.low) / kPadSpacing), count - 1);
    for (long away = 0; away < count; ++away) {
        for (const long pad : {wanted + away, wanted - away}) {
            if (pad >= 0 && pad < count && taken.insert(pad).second) {
                return span.low + static_cast<double>(pad) * kPadSpacing;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Link> find_teleports(const SurfaceMap& map, const std::vector<Link>& links,
                                 const Teleport& teleport) {
    std::vector<Link> found;
    if (teleport.range == 0) return found;
    const std::vector<int> region = find_regions(map.size(), links, &Link::always_open);
    const auto span_of = [](const Link& link) { return distance(link.takeoff(), link.landing()); };

    for (int from = 0; from < map.size(); ++from) {
        if (!map[from].stable()) continue;
        std::vector<Link> options;
        for (const int to : map.near(bounds_of(map[from].points).grown(teleport.range))) {
            if (region[to] == region[from] || !map[to].stable()) continue;
            options.push_back(teleport_link(from, to, map, teleport));
        }
        std::ranges::stable_sort(options, {}, span_of);

        // One teleport into each region is enough: from there it can walk.
        std::set<int> served;
        std::set<long> pads;
        for (Link& link : options) {
            if (span_of(link) > teleport.range || served.size() == kMostFromOneSurface) break;
            if (!served.insert(region[link.to]).second) continue;
            const auto pad = take_pad(map[from].span().inset(0.2), link.takeoff().x, pads);
            if (!pad) break;
            link.manoeuvre.start = link.manoeuvre.takeoff = *pad;
            link.arc.front() = map[from].at(*pad);
            found.push_back(std::move(link));
        }
    }
    return found;
}

}  // namespace ledgehound
