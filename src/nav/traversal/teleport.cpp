#include "nav/traversal/teleport.hpp"

#include <set>

#include "nav/graph/regions.hpp"

namespace ledgehound {
namespace {

/// Teleports from one surface start this far apart, and the button works within this of a start.
constexpr double kPadSpacing = 0.25;
constexpr double kPadReach = 0.5;
/// Starts and arrivals keep this far inside their ground.
constexpr double kPadInset = 0.2;
constexpr double kArrivalInset = 0.6;
constexpr std::size_t kMostFromOneSurface = 12;
/// In tiles a second. Any faster, and the body may have left the start when the press is read.
constexpr double kStandingStill = 0.05;

/// The sheltered part of a surface that is nearest to `x`. A teleport's warning cannot be timed.
Span shelter_near(int surface, double x, const SurfaceMap& map) {
    const Span whole = map[surface].span();
    return map.shelter_at(map.nearest_shelter({surface, x}, whole.grown(1))).value().within(whole);
}

bool can_hold_pad(int surface, const SurfaceMap& map) {
    return map[surface].stable() && !map[surface].is_hold() && !map.shelters(surface).empty();
}

Link teleport_link(int from, int to, const SurfaceMap& map, const Teleport& teleport) {
    const Vec2 near = map[from].nearest(map[to].nearest(bounds_of(map[from].points).centre()));
    Link link;
    link.from = from;
    link.to = to;
    link.kind = LinkKind::Teleport;
    link.last_resort = true;
    const double x = map[to].nearest(near).x;
    link.landing_x = shelter_near(to, x, map).inset(kArrivalInset).clamp(x);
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

std::vector<Link> TeleportMode::final_links(const SurfaceMap& map, const std::vector<Link>& others,
                                            const Teleport& teleport) const {
    std::vector<Link> found;
    if (teleport.range == 0) return found;
    const std::vector<int> region = find_regions(map.size(), others, &Link::always_open);
    const auto span_of = [](const Link& link) { return distance(link.takeoff(), link.landing()); };

    for (int from = 0; from < map.size(); ++from) {
        if (!can_hold_pad(from, map)) continue;
        std::vector<Link> options;
        for (const int to : map.near(bounds_of(map[from].points).grown(teleport.range))) {
            if (region[to] == region[from] || !can_hold_pad(to, map)) continue;
            options.push_back(teleport_link(from, to, map, teleport));
        }
        std::ranges::stable_sort(options, {}, span_of);

        // One teleport into each region is enough: from there it can walk.
        std::set<int> served;
        std::set<long> pads;
        for (Link& link : options) {
            if (span_of(link) > teleport.range || served.size() == kMostFromOneSurface) break;
            if (!served.insert(region[link.to]).second) continue;
            const auto pad = take_pad(shelter_near(from, link.takeoff().x, map).inset(kPadInset),
                                      link.takeoff().x, pads);
            if (!pad) break;
            link.manoeuvre.start = link.manoeuvre.takeoff = *pad;
            link.arc.front() = map[from].at(*pad);
            found.push_back(std::move(link));
        }
    }
    return found;
}

bool TeleportMode::can_start(const Departure& departure) const {
    const Body& body = departure.body;
    return std::abs(body.velocity.x) < kStandingStill && !body.held.has(Button::Teleport) &&
           teleport_at(departure.graph, departure.spot) == departure.link;
}

std::vector<Traversal> TeleportMode::traversals(const Link& link, double /*onward*/, bool /*retry*/,
                                                const SurfaceMap& /*map*/) const {
    return {Traversal(TeleportExecutor({link.to, link.landing_x}))};
}

int teleport_at(const Graph& graph, Spot spot) {
    int best = kNoLink;
    double least = kPadReach;
    for (const Bundle& bundle : graph.leaving(spot.surface)) {
        for (const auto& [start, id] : bundle.links) {
            if (graph.links()[id].kind != LinkKind::Teleport || std::abs(start - spot.x) >= least)
                continue;
            least = std::abs(start - spot.x);
            best = id;
        }
    }
    return best;
}

}  // namespace ledgehound
