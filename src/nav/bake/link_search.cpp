#include "nav/bake/link_search.hpp"

#include "core/random.hpp"
#include "nav/bake/proof.hpp"
#include "nav/bake/search_limit.hpp"

namespace ledgehound {
namespace {

/// Two links between the same surfaces take off at least this far apart.
constexpr double kLinkSpacing = 2.5;
/// Aims keep this far inside the landing, where it is wide enough.
constexpr double kAimInset = 0.3;
/// An aim this much deeper lets the body land at a run.
constexpr double kRunningLanding = 1.5;
/// A body falling straight from an edge stays this far out from it.
constexpr double kOffEdge = 0.1;
constexpr int kScanExperiments = 150;
constexpr int kExhaustiveExperiments = 1000;
// An experiment is drawn to favour what most often works, and yet to leave nothing out.
constexpr Span kExperimentInset{0.05, 0.5};
constexpr double kWidestExperiment = 12;
/// How often it draws before giving up on one that could work in empty air.
constexpr int kMostDraws = 8;
constexpr double kStrongestOdds = 0.3;
constexpr double kGateOdds = 0.3;
constexpr double kViaOdds = 0.85;
constexpr double kNearestAimOdds = 0.5;
/// Cut to 0 to 1, so that no run-up and a full one are both common.
constexpr Span kRunUpDraw{-0.7, 2};

/// Aims nearer than this are the same.
constexpr double kSameAim = 0.1;
/// A comfortable move has this much reach to spare, and this share of that in height.
constexpr double kComfort = 0.5;
constexpr double kHeightShare = 0.6;
/// A run-up, and a turn in the air, allow this much more than the distance, and a turn this long.
constexpr double kSpareDistance = 0.15;
constexpr double kSpareSeconds = 0.05;
/// A turn is timed as if the body had at least this speed, and this acceleration.
constexpr double kLeastSpeed = 0.1;
constexpr double kLeastAcceleration = 1;
/// A jump that goes less far across than this needs no run-up.
constexpr double kWorthARunUp = 0.5;

/// The sideways part of a manoeuvre: straight for `aim`, or by way of `via`.
struct Course {
    Site site;
    std::optional<double> via;
    double aim = 0;
    double lip = 0;   ///< The nearest x of the landing to where it turns, or else takes off.
    double drop = 0;  ///< To the lower of that and the aim.
};

class Search {
public:
    Search(const Crossing& crossing, Probe& probe, double share)
        : crossing_(crossing),
          gait_(crossing.map().gait()),
          probe_(probe),
          limit_(crossing.map(), probe, share) {}

    /// The natural ways to go from one site, simplest first.
    std::optional<Link> from_site(const Site& site) {
        if (limit_.reached()) return std::nullopt;
        std::vector<std::optional<double>> vias{std::nullopt, site.x + site.side * kOffEdge};
        if (site.launch == Launch::Jump && site.side != 0) vias.pop_back();
        for (const double gate : crossing_.gates(site)) {
            if (std::abs(gate - site.x) > kOffEdge) vias.emplace_back(gate);
        }
        for (const bool plain : {true, false}) {
            for (const auto via : vias) {
                for (const double aim : aims(via.value_or(site.x), via ? 0 : site.side)) {
                    if (via && std::abs(aim - *via) < kOffEdge) continue;
                    if (auto link = along(course_by(site, via, aim), plain)) return link;
                }
            }
        }
        return std::nullopt;
    }

    /// One manoeuvre drawn at random from those that could work in empty air.
    std::optional<Link> experiment(const Site& site, Random& random) {
        const Span landing =
            crossing_.landing().inset(random.between(kExperimentInset.low, kExperimentInset.high));
        const std::vector<Move>& moves = crossing_.jump_table().moves(site.launch);
        const std::vector<double> gates = crossing_.gates(site);
        const double range = std::min(crossing_.jump_table().reach(0), kWidestExperiment);
        for (int draw = 0; draw < kMostDraws; ++draw) {
            const Move& move = random.chance(kStrongestOdds)
                                   ? *strongest_plain(moves)
                                   : moves[random.below(std::ssize(moves))];
            std::optional<double> via;

            if (!gates.empty() && random.chance(kGateOdds)) {
                via = gates[random.below(std::ssize(gates))];
            } else if (random.chance(kViaOdds)) {
                const double out = random.between(0, 1) * random.between(-range, range);
                via = site.x + (site.side == 0 ? out : site.side * (std::abs(out) + kOffEdge));
            }
            const double scatter =
                random.chance(kNearestAimOdds) ? 0 : random.between(-range, range);
            const Course course =
                course_by(site, via, landing.clamp(via.value_or(site.x) + scatter));

            if (const auto arrival = arrives(course, move, 0)) {
                const Tick turn = course.via ? 1 + random.below(std::max(*arrival, 1)) : 0;
                const double run_up =
                    std::clamp(random.between(kRunUpDraw.low, kRunUpDraw.high), 0.0, 1.0);
                return attempt(course, move, *arrival, turn, run_up);
            }
        }
        return std::nullopt;
    }

private:
    static const Move* strongest_plain(const std::vector<Move>& moves) {
        const auto is_plain = [](const Move& move) { return move.technique.plain(); };
        return &*std::prev(std::ranges::partition_point(moves, is_plain));
    }

    Course course_by(const Site& site, std::optional<double> via, double aim) const {
        const double lip = crossing_.landing().clamp(via.value_or(site.x));
        return {site, via, aim, lip,
                std::max(crossing_.drop(site, lip), crossing_.drop(site, aim))};
    }

    /// Deep into the landing, then just inside it. `way` is the way that the body is already going.
    std::vector<double> aims(double from_x, int way) const {
        const Span inside = crossing_.landing().inset(kAimInset);
        const double near = inside.clamp(from_x + way * kAimInset);
        const double deep = inside.clamp(near + sign(near - from_x) * kRunningLanding);
        return std::abs(deep - near) < kSameAim ? std::vector{near} : std::vector{deep, near};
    }

    /// When `move` would come down on the landing in empty air, if it can with `margin` to spare.
    std::optional<Tick> arrives(const Course& course, const Move& move, double margin) const {
        const double turn_x = course.via.value_or(course.site.x);
        const double lip = course.lip;
        const bool walks = course.site.launch == Launch::WalkOff && move.technique.plain();
        const double catchable = crossing_.target().is_hold() ? kHoldSpacing / 4 : 0;
        const double lift =
            catchable + (walks ? gait_.step_height + kSlop : -margin * kHeightShare);
        const auto arrival =
            move.arrival(course.drop + lift + (crossing_.slack() > 1 && margin == 0 ? 1 : 0));
        const double across = std::abs(turn_x - course.site.x) + std::abs(lip - turn_x);
        const double spare = margin > 0 && !walks ? -margin : crossing_.slack();
        if (!arrival) return std::nullopt;
        const double helped = crossing_.drift(*arrival) * sign(lip - course.site.x);
        return across <= move.reach(*arrival) + helped + spare ? arrival : std::nullopt;
    }

    /// The weakest move that would do comfortably, then the strongest that would do at all.
    std::vector<const Move*> moves_for(const Course& course, bool plain) const {
        std::vector<const Move*> chosen;
        const Move* strongest = nullptr;
        double farthest = -1;
        for (const Move& move : crossing_.jump_table().moves(course.site.launch)) {
            // A string of air jumps is slow to fly, so it is kept for where one will not do.
            if (move.technique.air_jumps > 1 && !chosen.empty() &&
                chosen.front()->technique.air_jumps <= 1)
                continue;
            const auto arrival =
                move.technique.plain() == plain ? arrives(course, move, 0) : std::nullopt;
            if (!arrival) continue;
            if (chosen.size() < (plain ? 1 : 2) && arrives(course, move, kComfort))
                chosen.push_back(&move);
            if (move.reach(*arrival) >= farthest) {
                farthest = move.reach(*arrival);
                strongest = &move;
            }
        }
        if (strongest && std::ranges::count(chosen, strongest) == 0) chosen.push_back(strongest);
        return chosen;
    }

    /// When to leave `via` for `aim`: as the feet top a ledge, or as late as a fall allows.
    std::vector<Tick> turns(const Course& course, const Move& move, Tick arrival) const {
        if (!course.via) return {0};
        const double drop = crossing_.drop(course.site, course.aim);
        const double rate = std::max(gait_.air_acceleration, kLeastAcceleration);
        const double across =
            std::abs(crossing_.landing().clamp(*course.via) - *course.via) + kSpareDistance;
        const double seconds =
            std::max(std::sqrt(2 * across / rate),
                     across / std::max(gait_.run_speed, kLeastSpeed) + kSpareSeconds);
        const Tick latest = std::max(arrival - to_ticks(seconds) - 2, 1);
        if (drop < 0) return {std::clamp(move.clearing(drop) - 2, 1, latest)};
        return {latest, latest / 2 + 1};
    }

    std::optional<Link> along(const Course& course, bool plain) {
        const double first_leg = std::abs(course.via.value_or(course.aim) - course.site.x);
        for (const Move* move : moves_for(course, plain)) {
            const Tick arrival = *arrives(course, *move, 0);
            for (const Tick turn : turns(course, *move, arrival)) {
                const bool runs = first_leg > kWorthARunUp && !crossing_.source().is_hold();
                if (runs || course.site.side != 0) {
                    if (auto link = attempt(course, *move, arrival, turn, 1)) return link;
                }
                if (course.site.side == 0) {
                    if (auto link = attempt(course, *move, arrival, turn, 0)) return link;
                }
            }
        }
        return std::nullopt;
    }

    /// `run_up` is the share of the distance that it takes to reach full speed.
    std::optional<Link> attempt(const Course& course, const Move& move, Tick arrival, Tick turn,
                                double run_up) {
        if (limit_.reached()) return std::nullopt;
        const Site& site = course.site;
        const int way = site.side != 0 ? site.side : sign(course.via.value_or(course.aim) - site.x);
        const double runway = gait_.run_speed * gait_.run_speed / (2 * gait_.ground_acceleration);
        const Span room = crossing_.source().span().inset(kTakeoffInset);
        const double edge = room.clamp(site.x);
        const double back = crossing_.source().is_hold() ? 0 : run_up * (runway + kSpareDistance);
        const Manoeuvre plan{.technique = move.technique,
                             .start = room.clamp(edge - way * back),
                             .takeoff = site.x,
                             .via = course.via.value_or(site.x),
                             .turn = turn,
                             .aim = crossing_.aim_for(course.aim),
                             .air_time = arrival};
        return prove(plan, crossing_.from(), crossing_.to(), crossing_.map(), probe_);
    }

    const Crossing& crossing_;
    const Gait& gait_;
    Probe& probe_;
    SearchLimit limit_;
};

std::optional<Link> search_hard(const Crossing& crossing, Effort effort, Probe& probe) {
    const std::vector<Site> sites = crossing.all_sites();
    if (sites.empty()) return std::nullopt;
    const auto key_sites = static_cast<int>(crossing.key_sites().size());
    if (effort == Effort::Scan) {
        Search search(crossing, probe, 1);
        for (const Site& site : std::span(sites).subspan(key_sites)) {
            if (auto link = search.from_site(site)) return link;
        }
    }
    // The same seed for every crossing, so that a link depends on nothing but the ground around it.
    Random random(static_cast<std::uint64_t>(effort));
    Search search(crossing, probe, effort == Effort::Scan ? 1 : 2);
    const int experiments = effort == Effort::Scan ? kScanExperiments : kExhaustiveExperiments;
    for (int i = 0; i < experiments; ++i) {
        const bool key = key_sites > 0 && i % 2 == 0;
        const Site& site = sites[random.below(key ? key_sites : std::ssize(sites))];
        if (auto link = search.experiment(site, random)) return link;
    }
    return std::nullopt;
}

std::vector<Link> search_once(const Crossing& crossing, Effort effort, Probe& probe) {
    std::vector<Link> links;
    if (effort != Effort::Obvious) {
        if (auto link = search_hard(crossing, effort, probe)) links.push_back(std::move(*link));
        return links;
    }
    Search search(crossing, probe, 1);
    for (const Site& site : crossing.key_sites()) {
        const bool served = std::ranges::any_of(links, [&](const Link& link) {
            return std::abs(link.manoeuvre.takeoff - site.x) < kLinkSpacing;
        });
        if (served) continue;
        if (auto link = search.from_site(site)) links.push_back(std::move(*link));
    }
    return links;
}

}  // namespace

std::vector<Link> search_links(const Crossing& crossing, Effort effort, Probe& probe) {
    std::vector<Link> links = search_once(crossing, effort, probe);
    if (!links.empty() || !crossing.map().gait().ledge_grab || !crossing.has_ledge()) return links;
    return search_once(crossing.by_hands(), effort, probe);
}

}  // namespace ledgehound
