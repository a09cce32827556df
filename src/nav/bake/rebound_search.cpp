#include "nav/bake/rebound_search.hpp"

#include <deque>
#include <map>

#include "nav/bake/first_legs.hpp"
#include "nav/bake/link_search.hpp"
#include "nav/bake/proof.hpp"
#include "nav/bake/rebound_legs.hpp"
#include "nav/bake/search_limit.hpp"

namespace ledgehound {
namespace {

// Bounds on one search.
constexpr std::size_t kMostRebounds = 160;
constexpr std::size_t kLongestChain = 48;
constexpr int kMostTriesAtOneSurface = 8;
constexpr double kShareOfLimit = 20;
/// A chain that has passed a landing goes on for this many legs, since another can begin there.
constexpr int kLegsPastLanding = 2;
/// Rebounds are told apart this finely, across and up; but one that is higher by the third is new.
constexpr double kReboundColumn = 0.5;
constexpr double kReboundRow = 1.5;
constexpr double kHigherRebound = 0.25;
/// It looks this far below the surface for walls and springs, and below a rebound for landings.
constexpr double kDeepestRebound = 14;

struct Rebound {
    Body body;
    std::vector<Manoeuvre> legs;  ///< From the surface to here.
    int legs_left = kLongestChain;
};

class ReboundSearch {
public:
    ReboundSearch(int from, const SurfaceMap& map, Probe& probe)
        : from_(from),
          map_(map),
          probe_(probe),
          limit_(map, probe, kShareOfLimit),
          lowest_(rebound_range(from, map).max.y) {}

    std::vector<Link> run() {
        for (const Manoeuvre& leg : first_legs(from_, rebound_range(from_, map_), map_, probe_)) {
            if (const auto body = stand_at({from_, leg.start}, map_, probe_))
                explore({*body}, leg, from_);
        }
        for (; !open_.empty() && !limit_.reached(); open_.pop_front()) {
            Rebound& rebound = open_.front();
            aim_at_landings(rebound);
            if (rebound.legs_left == 0) continue;
            for (const Manoeuvre& leg : blind_legs(rebound.body, map_, probe_))
                explore(rebound, leg, kNoSurface);
        }
        return std::move(links_);
    }

private:
    void explore(const Rebound& before, const Manoeuvre& leg, int surface) {
        if (count_ == kMostRebounds || limit_.reached()) return;
        const FlightLimits limits{
            .lowest = std::max(lowest_, before.body.position.y + kDeepestRebound / 2),
            .until_rebound = true};
        const Flight flight =
            rehearse({leg, surface, kNoSurface}, before.body, map_, probe_, limits);
        if (flight.ending != Ending::Rebounded) return;

        const Body& body = flight.body;
        // Walls that are lower than the surface are fallen past, and not climbed down.
        if (body.sprung == 0 && body.position.y > lowest_) return;
        const double pace = body.velocity.x / std::max(map_.gait().run_speed, 1.0);
        const std::tuple key(body.sprung > 0,
                             body.sprung > 0 ? static_cast<int>(std::round(pace)) : body.wall.side,
                             std::lround(body.position.x / kReboundColumn),
                             std::lround(body.position.y / kReboundRow));
        const auto [known, fresh] = highest_.try_emplace(key, body.position.y);
        if (!fresh && body.position.y > known->second - kHigherRebound) return;
        known->second = body.position.y;
        ++count_;
        open_.push_back({body, before.legs, before.legs_left - 1});
        open_.back().legs.push_back(leg);
    }

    void aim_at_landings(Rebound& rebound) {
        const Box reach = reach_from(rebound.body, kDeepestRebound, map_);
        probe_.mechanisms(reach);  // The surfaces that are there decide the result too.
        for (const int to : map_.near(reach)) {
            if (limit_.reached()) return;
            if (to == from_ || map_.carrier(to) || !map_[to].major) continue;
            const int mechanism = map_[to].mechanism;
            if (mechanism != kFixed && !probe_.present(mechanism, 0)) continue;
            const std::vector<Manoeuvre> legs = aimed_legs(rebound.body, to, map_);
            int& tries = tries_[to];
            if (legs.empty() || tries >= kMostTriesAtOneSurface) continue;
            if (tries++ == 0 && has_plain_jump(to)) tries = kMostTriesAtOneSurface;
            if (tries >= kMostTriesAtOneSurface || !land(rebound, legs, to)) continue;

            tries = kMostTriesAtOneSurface;
            if (!map_[to].is_hold() && links_.back().landing().y <= rebound.body.position.y)
                limit_chains_below(rebound);
        }
    }

    bool land(const Rebound& rebound, const std::vector<Manoeuvre>& last_legs, int to) {
        const FlightLimits limits{.lowest = lowest_landing(to, map_), .landing = map_[to].span()};
        std::vector<Manoeuvre> rest(rebound.legs.begin() + 1, rebound.legs.end());
        rest.emplace_back();
        for (const Manoeuvre& leg : last_legs) {
            if (!rehearse({leg, kNoSurface, to}, rebound.body, map_, probe_, limits).reached(to))
                continue;
            rest.back() = leg;
            if (auto link = prove(rebound.legs.front(), from_, to, map_, probe_, rest)) {
                links_.push_back(std::move(*link));
                return true;
            }
        }
        return false;
    }

    /// All the chains on the walls that led to this landing, and not only the one that got there.
    void limit_chains_below(const Rebound& landed) {
        const Box near = reach_from(landed.body, kDeepestRebound, map_);
        for (Rebound& rebound : open_) {
            if (rebound.legs.front() == landed.legs.front() && near.contains(rebound.body.position))
                rebound.legs_left = std::min(rebound.legs_left, kLegsPastLanding);
        }
    }

    bool has_plain_jump(int to) {
        const Crossing crossing(map_, from_, {to, map_[to].span()}, 0);
        const std::vector<Link> plain = search_links(crossing, Effort::Obvious, probe_);
        return std::ranges::any_of(
            plain, [&](const Link& link) { return link.needs_absent == map_[to].blockers; });
    }

    int from_;
    const SurfaceMap& map_;
    Probe& probe_;
    SearchLimit limit_;
    double lowest_;
    std::deque<Rebound> open_;
    std::size_t count_ = 0;
    std::map<std::tuple<bool, int, long, long>, double> highest_;
    std::map<int, int> tries_;  ///< By surface.
    std::vector<Link> links_;
};

}  // namespace

Box rebound_range(int from, const SurfaceMap& map) {
    const Box& home = map.range(from);
    const double across = map.jump_table().reach(kDeepestRebound / 2) + map.gait().width;
    return {home.min - Vec2{across, map.jump_table().rise() + map.gait().height},
            home.max + Vec2{across, kDeepestRebound}};
}

std::vector<Link> search_rebounds(int from, const SurfaceMap& map, Probe& probe) {
    return ReboundSearch(from, map, probe).run();
}

}  // namespace ledgehound
