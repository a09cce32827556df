#include "nav/traversal/jump.hpp"

#include <set>

#include "nav/bake/link_search.hpp"
#include "nav/bake/proof.hpp"

namespace ledgehound {
namespace {

/// How many times a link that crosses a door is looked for again with that door shut.
constexpr int kDetours = 2;
/// A jump aimed at the next take-off keeps this far inside its landing, and is worth trying if that
/// moves its aim by this much.
constexpr double kOnwardInset = 0.25;
constexpr double kWorthAiming = 0.3;
/// On a retry, the take-off and the aim are moved by each of these, both ways.
constexpr std::array kTakeoffNudges{0.06, 0.15};
constexpr std::array kAimNudges{0.03, 0.1};

/// What shuts the link, other than at its ends.
void add_obstacles(const Link& link, const SurfaceMap& map, std::set<int>& obstacles) {
    for (const int id : link.needs_absent) {
        if (std::ranges::count(map[link.to].blockers, id) == 0) obstacles.insert(id);
    }
}

/// Whatever moves across the link's arc.
std::set<int> traffic(const Link& link, const SurfaceMap& map, Probe& probe) {
    std::set<int> moving;
    for (const Vec2 feet : link.arc) {
        for (const int id : probe.mechanisms(map.gait().box(feet))) {
            if (map.terrain().mechanisms()[id].piece().moves()) moving.insert(id);
        }
    }
    return moving;
}

/// Whether some piece that the link was proven without moves, but never out of its way.
bool barred(const Link& link, const std::set<int>& moving, const std::set<int>& supposed,
            const SurfaceMap& map, Probe& probe) {
    return std::ranges::any_of(moving, [&](int id) {
        if (supposed.contains(id) || map.terrain().mechanisms()[id].piece().switches())
            return false;
        std::vector<int> present(supposed.begin(), supposed.end());
        present.push_back(id);
        probe.suppose(std::move(present));
        return !gets_past(link, id, map, probe);
    });
}

/// Climbing is the way between two such rungs.
bool on_one_ladder(const Surface& a, const Surface& b, Probe& probe) {
    if (a.grip != Grip::Ladder || b.grip != Grip::Ladder) return false;
    const Span both = a.span().within(b.span().grown(kSlop));
    const double gap = std::abs(a.points[0].y - b.points[0].y);
    for (double down = 0; !both.empty() && down < gap; down += kHoldSpacing) {
        const Vec2 point{both.middle(), std::min(a.points[0].y, b.points[0].y) + down};
        if (!probe.ladder_at(Box{point, point + Vec2{0, kHoldSpacing}}.grown({2 * kSlop, 0})))
            return false;
    }
    return !both.empty();
}

}  // namespace

FoundCandidates JumpMode::candidates(int from, const SurfaceMap& map, Probe& probe) const {
    // A crawler is never far from a major hold.
    if (map.carrier(from) || (map[from].grip == Grip::Crawl && !map[from].major)) return {};
    probe.suppose({map[from].mechanism});
    std::vector<LinkCandidate> targets = find_candidates(from, map, probe);
    std::erase_if(targets, [&](const LinkCandidate& to) {
        return on_one_ladder(map[from], map[to.surface], probe);
    });
    return {std::move(targets), probe.take_footprint()};
}

/// Searches with every other mechanism gone. If a link then runs through some, searches again with
/// those there, so that the graph already holds the way round when a door shuts.
FoundLinks JumpMode::links(int from, const LinkCandidate& to, Effort effort, const SurfaceMap& map,
                           Probe& probe) const {
    // Holds are many, so most jumps to and from them are sought only where they are needed.
    const Surface& target = map[to.surface];
    if (map[from].is_hold() || target.is_hold()) {
        const bool likely =
            map[from].major && map[from].grip != Grip::Crawl && target.grip != Grip::Crawl;
        if (effort != (likely ? Effort::Obvious : Effort::Scan)) return {};
        effort = Effort::Obvious;
    }
    const Crossing crossing(map, from, to, 0);
    std::set<int> present{map[from].mechanism, map[to.surface].mechanism};
    probe.suppose({present.begin(), present.end()});
    std::vector<Link> kept;
    std::vector<Link> found = search_links(crossing, effort, probe);
    for (int detour = 0; !found.empty(); ++detour) {
        const std::set<int> supposed = present;
        for (Link& link : found) {
            const std::set<int> moving = traffic(link, map, probe);
            present.insert(moving.begin(), moving.end());
            add_obstacles(link, map, present);
            if (std::ranges::count(kept, link) == 0 && !barred(link, moving, supposed, map, probe))
                kept.push_back(std::move(link));
        }
        if (present == supposed || detour == kDetours) break;

        probe.suppose({present.begin(), present.end()});
        const std::vector<LinkCandidate> left = find_candidates(from, map, probe);
        if (std::ranges::count(left, to.surface, &LinkCandidate::surface) == 0) break;
        found = search_links(crossing, Effort::Obvious, probe);
        if (found.empty()) found = search_links(crossing, Effort::Scan, probe);
    }
    return {std::move(kept), probe.take_footprint()};
}

std::optional<Box> JumpMode::surroundings(int from, const LinkCandidate& to,
                                          const SurfaceMap& map) const {
    return Crossing(map, from, to, 0).surroundings();
}

bool JumpMode::can_start(const Departure& departure) const {
    // A doorway is crossed from anywhere in it, as there is no stopping there.
    return near_runway(departure) ||
           !departure.graph.surfaces()[departure.spot.surface].blockers.empty();
}

std::vector<Traversal> JumpMode::traversals(const Link& link, double onward, bool retry,
                                            const SurfaceMap& map) const {
    std::vector<Traversal> all;
    const auto add = [&](auto change) {
        Manoeuvre plan = link.manoeuvre;
        change(plan);
        all.emplace_back(JumpExecutor(plan, link.from, link.to, link.rebounds));
    };
    const double aim = map[link.to].span().inset(kOnwardInset).clamp(onward);
    if (std::abs(aim - link.manoeuvre.aim) > kWorthAiming && !map.spins(link.to) &&
        link.rebounds.empty())
        add([&](Manoeuvre& plan) { plan.aim = aim; });
    add([](Manoeuvre& /*as_proven*/) {});
    if (!retry) return all;
    if (map[link.from].is_hold()) {
        for (const Vec2 nudge : kHoldNudges) add([&](Manoeuvre& plan) { plan.off_start = nudge; });
    }

    for (const int way : {-1, 1}) {
        if (link.manoeuvre.technique.launch != Launch::WalkOff) {
            for (const double by : kTakeoffNudges)
                add([&](Manoeuvre& plan) { plan.takeoff += way * by; });
            add([&](Manoeuvre& plan) { plan.technique.hold += way; });
        }
        if (link.manoeuvre.turn > 1) add([&](Manoeuvre& plan) { plan.turn += way; });
        for (const double by : kAimNudges) add([&](Manoeuvre& plan) { plan.aim += way * by; });
    }
    return all;
}

}  // namespace ledgehound
