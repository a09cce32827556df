#include "nav/traversal/crawl.hpp"

#include "nav/bake/proof.hpp"

namespace ledgehound {
namespace {

/// From the ground it starts this far from the end.
constexpr double kCrawlRunUp = 0.2;
constexpr double kShortestDrop = 0.2;

/// Crawls from the manoeuvre's start until it is at some other surface.
int next_surface(const Manoeuvre& plan, int from, const SurfaceMap& map, Probe& probe) {
    const auto start = stand_at({from, plan.start}, map, probe);
    if (!start) return kNoSurface;
    MovePredictor predictor(*start, map.gait(), probe);
    const Body& body = predictor.body();
    ClimbExecutor executor(plan, from, kNoSurface);
    while (!executor.finished(body, predictor.now(), map)) {
        if (predictor.step(executor.buttons(body, predictor.now(), map)) != Harm::None) break;
        const int at = map.locate(body, predictor.now(), from).surface;
        if (at != from && at != kNoSurface &&
            (body.grounded() || ClimbExecutor::is_at(body, map[at], map.gait())))
            return at;
    }
    return kNoSurface;
}

/// Straight down: from a ceiling, or from a wall on to a one-way that crawling would pass.
std::optional<Link> drop_from(int from, const SurfaceMap& map, Probe& probe) {
    const double x = map[from].span().low;
    const Manoeuvre plan{.technique = {Launch::Drop}, .start = x, .takeoff = x, .aim = x};
    const Spot below =
        rehearse({plan, from, kNoSurface}, stand_at({from, x}, map, probe).value(), map, probe)
            .landing;
    if (!below || map[below.surface].is_hold()) return std::nullopt;
    const double depth = map.position(below, 0).y - map[from].points[0].y;
    const bool useful = map[from].normal.y > 0
                            ? depth > kShortestDrop
                            : depth < 2 * kHoldSpacing && !map[below.surface].drops.empty();
    return useful ? prove(plan, from, below.surface, map, probe) : std::nullopt;
}

}  // namespace

FoundCandidates CrawlMode::candidates(int from, const SurfaceMap& map, Probe& /*probe*/) const {
    if (map.gait().crawl_speed == 0 || map.carrier(from) || map[from].grip == Grip::Ladder)
        return {};
    return {{{from, map[from].span()}}};
}

FoundLinks CrawlMode::links(int from, const LinkCandidate& /*to*/, Effort /*effort*/,
                            const SurfaceMap& map, Probe& probe) const {
    probe.suppose({map[from].mechanism});
    std::vector<Link> found;
    for (const int way : {-1, 1}) {
        const double start = map[from].span().inset(kCrawlRunUp).end(way);
        const Manoeuvre plan{.start = start, .takeoff = start, .crawl_way = way};
        const int to = next_surface(plan, from, map, probe);
        if (to == kNoSurface) continue;
        if (auto link = prove_climb(LinkKind::Crawl, plan, from, to, map, probe))
            found.push_back(std::move(*link));
    }
    if (auto drop = map[from].is_hold() ? drop_from(from, map, probe) : std::nullopt)
        found.push_back(std::move(*drop));
    // Which hold is nearest depends on those a little way off too.
    const Gait& gait = map.gait();
    return {std::move(found),
            probe.take_footprint().grown(kHoldSpacing + gait.width + gait.height)};
}

}  // namespace ledgehound
