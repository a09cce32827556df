#include "analysis/advice/traps.hpp"

namespace ledgehound {
namespace {

double length_of(const SurfaceMap& map, const std::vector<bool>& ground) {
    double length = 0;
    for (int id = 0; id < map.size(); ++id) length += ground[id] ? map[id].span().size() : 0;
    return length;
}

}  // namespace

bool is_deadly(const Surface& surface, const Gait& gait, Obstacles& obstacles) {
    const auto fatal = [&](Vec2 feet) { return Drop(feet, gait, obstacles.probe()).fatal(); };
    const auto fatal_past = [&](int side, Vec2 end) {
        return surface.end(side) == SurfaceEnd::Spikes ||
               (surface.end(side) == SurfaceEnd::Open && fatal(end + Vec2{side * kJustPast, 0}));
    };
    const auto fatal_under = [&](Span span) {
        return fatal(surface.at(span.middle()) - kUp * kJustPast);
    };
    const auto crushes = [&](int id) {
        const Piece& piece = obstacles.probe().terrain().mechanisms()[id].piece();
        return piece.moves() && piece.material != Material::OneWay;
    };
    Box room = bounds_of(surface.points);
    room.min.y -= gait.height;
    return std::ranges::any_of(obstacles.probe().mechanisms(room.grown(kJustPast)), crushes) ||
           fatal_past(-1, surface.points.front()) || fatal_past(1, surface.points.back()) ||
           std::ranges::any_of(surface.drops, fatal_under) ||
           (surface.mechanism != kFixed && obstacles.may_be_gone(surface.mechanism) &&
            fatal_under(surface.span()));
}

void check_traps(ReachEstimate& player, std::vector<int> home, bool winnable, Findings& findings) {
    const Reachability& reachability = player.reachability;
    const SurfaceMap& map = reachability.map();
    const double home_length = length_of(map, reachability.to(home));
    for (int id = 0; id < map.size(); ++id) {
        if (player.ground[id] && is_deadly(map[id], map.gait(), player.obstacles))
            home.push_back(id);
    }
    std::vector<bool> settled = reachability.to(home);
    for (int id = 0; id < map.size() && !findings.full(); ++id) {
        if (!player.ground[id] || settled[id]) continue;
        const std::vector<bool> trap = reachability.from({id});
        const std::vector<bool> above = reachability.to({id});
        // Of ground that only leads further down, just the bottom is named.
        if (!std::ranges::equal(trap, above, std::less_equal{})) continue;
        std::transform(above.begin(), above.end(), settled.begin(), settled.begin(),
                       std::logical_or{});
        // With no exit to be cut off from, a drop into the larger part is only the way in.
        if (!winnable && length_of(map, trap) > home_length) continue;
        const Vec2 at = map[id].at(map[id].span().middle());
        findings.add("",
                     "the player can get to the ground at [" + std::to_string(std::lround(at.x)) +
                         ", " + std::to_string(std::lround(at.y)) + "] and never leave",
                     at);
    }
}

}  // namespace ledgehound
