#include "nav/traversal/ladder.hpp"

namespace ledgehound {
namespace {

/// Along a wide ladder there is a way up about this often.
constexpr double kLaneSpacing = 3;
/// Stepping off, it goes this far clear of the ladder, and keeps this far inside the ground.
constexpr double kStepClear = 0.12;
constexpr double kStepInset = 0.15;
/// The next rung is no farther than this, up or down.
constexpr double kNextRung = 1.3 * kHoldSpacing;

/// The ladders that a body can take hold of from somewhere on the surface.
std::vector<Box> ladders_at(const Surface& surface, const Gait& gait, Probe& probe) {
    std::vector<Box> ladders;
    for (double x = surface.span().low; x < surface.span().high + gait.width; x += gait.width / 2) {
        const auto ladder = probe.ladder_at(gait.box(surface.at(x)).grown(kStepClear));
        if (ladder && (ladders.empty() || ladders.back() != *ladder)) ladders.push_back(*ladder);
    }
    return ladders;
}

/// The x to go up or down at, in `span`.
std::vector<double> lanes(Span span) {
    if (span.size() < 1) return {span.middle()};
    const int gaps = static_cast<int>(std::ceil(span.size() / kLaneSpacing));
    std::vector<double> all;
    for (int i = 0; i <= gaps; ++i) all.push_back(span.low + span.size() * i / gaps);
    return all;
}

/// Starts and aims, from `from` to `to` by the ladder that a body is wholly on at the x `on`.
std::vector<std::pair<double, double>> climbs_by(Span on, const Surface& from, const Surface& to,
                                                 const Gait& gait) {
    const Span starts = from.span().inset(from.is_hold() ? 0 : kStepInset);
    const Span aims = to.span().inset(to.is_hold() ? 0 : kStepInset);
    std::vector<std::pair<double, double>> all;
    const Span both = on.within(starts.grown(kSlop)).within(aims.grown(kSlop));
    if (!both.empty()) {
        for (const double x : lanes(both)) all.emplace_back(starts.clamp(x), aims.clamp(x));
        return all;
    }
    const double near = aims.clamp(starts.clamp(on.clamp(aims.middle())));
    const double start = starts.clamp(on.clamp(near));
    const double clear = to.is_hold() ? 0 : sign(near - start) * (gait.width + kStepClear);
    return {{start, aims.clamp(on.clamp(near) + clear)}};
}

}  // namespace

FoundCandidates LadderMode::candidates(int from, const SurfaceMap& map, Probe& probe) const {
    const Gait& gait = map.gait();
    const Surface& source = map[from];
    if (gait.climb_speed == 0 || map.terrain().ladders().empty() || map.carrier(from) ||
        source.grip == Grip::Crawl)
        return {{}, map.range(from).grown(gait.width + gait.height)};

    FoundCandidates found;
    for (const Box& ladder : ladders_at(source, gait, probe)) {
        const Span x = ladder.x_span().grown(2 * gait.width);
        const Box here = Box::spanning(source.at(x.low), source.at(x.high));
        const double reach = std::max(kNextRung, gait.height + kStepClear);
        const Box region{{x.low, here.min.y - reach}, {x.high, here.max.y + reach}};
        found.footprint = found.footprint.joined(region);
        for (const int to : map.near(region)) {
            const bool far_rung = source.is_hold() && map[to].is_hold() &&
                                  std::abs(map.range(to).min.y - here.min.y) > kNextRung;
            if (to == from || far_rung || map.carrier(to) || map[to].grip == Grip::Crawl ||
                std::ranges::count(found.targets, to, &LinkCandidate::surface) > 0)
                continue;
            found.targets.push_back({to, map[to].span()});
        }
    }
    found.footprint = found.footprint.joined(probe.take_footprint());
    return found;
}

FoundLinks LadderMode::links(int from, const LinkCandidate& to, Effort /*effort*/,
                             const SurfaceMap& map, Probe& probe) const {
    const Gait& gait = map.gait();
    probe.suppose({map[from].mechanism, map[to.surface].mechanism});
    std::vector<Link> found;
    for (const Box& ladder : ladders_at(map[from], gait, probe)) {
        const Span on =
            map[from].is_hold() ? map[from].span() : ladder.x_span().inset(gait.width / 2);
        if (on.grown(3 * gait.width).within(to.landing).empty()) continue;
        for (const auto& [start, aim] : climbs_by(on, map[from], map[to.surface], gait)) {
            const double x = start;
            const auto is_beside = [x](const Link& link) {
                return std::abs(link.manoeuvre.start - x) < kStepClear;
            };
            if (std::ranges::any_of(found, is_beside)) continue;
            const Manoeuvre plan{.start = start, .takeoff = start, .aim = aim};
            if (auto link = prove_climb(LinkKind::Ladder, plan, from, to.surface, map, probe))
                found.push_back(std::move(*link));
        }
    }
    return {std::move(found), probe.take_footprint()};
}

}  // namespace ledgehound
