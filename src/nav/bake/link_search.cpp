#include "nav/bake/link_search.hpp"

#include "nav/bake/jump_trials.hpp"
#include "nav/bake/random_jumps.hpp"

namespace ledgehound {
namespace {

/// Two links between the same surfaces take off at least this far apart.
constexpr double kLinkSpacing = 2.5;
/// Aims keep this far inside the landing, where it is wide enough.
constexpr double kAimInset = 0.3;
/// An aim this much deeper lets the body land at a run.
constexpr double kRunningLanding = 1.5;
/// Aims nearer than this are the same.
constexpr double kSameAim = 0.1;
/// A comfortable move has this much reach to spare.
constexpr double kComfort = 0.5;
/// So many comfortable moves are tried, if they have an air jump or a dash. One is if they are
/// plain.
constexpr std::size_t kComfortableTricks = 2;
/// A turn in the air allows this much more distance and time than it needs, and is this early.
constexpr double kSpareDistance = 0.15;
constexpr double kSpareSeconds = 0.05;
constexpr Tick kEarlyTurn = 2;
/// A turn is timed as if the body had at least this speed, and this acceleration.
constexpr double kLeastSpeed = 0.1;
constexpr double kLeastAcceleration = 1;
/// A jump that goes less far across than this needs no run-up.
constexpr double kWorthARunUp = 0.5;

/// The jumps that a player would try first.
class NaturalJumps {
public:
    NaturalJumps(const Crossing& crossing, Probe& probe)
        : crossing_(crossing), gait_(crossing.map().gait()), trials_(crossing, probe) {}

    /// The simplest that works from one site.
    std::optional<Link> from_site(const Site& site) {
        if (trials_.exhausted()) return std::nullopt;
        std::vector<std::optional<double>> vias{std::nullopt, site.x + site.side * kOffEdge};
        if (site.launch == Launch::Jump && site.side != 0) vias.pop_back();
        for (const double gate : crossing_.gates(site)) {
            if (std::abs(gate - site.x) > kOffEdge) vias.emplace_back(gate);
        }
        for (const bool plain : {true, false}) {
            for (const auto via : vias) {
                for (const double aim : aims(via.value_or(site.x), via ? 0 : site.side)) {
                    if (via && std::abs(aim - *via) < kOffEdge) continue;
                    if (auto link = along(trials_.course_by(site, via, aim), plain)) return link;
                }
            }
        }
        return std::nullopt;
    }

private:
    /// Deep into the landing, then just inside it. `way` is the way that the body is already going.
    std::vector<double> aims(double from_x, int way) const {
        const Span inside = crossing_.landing().inset(kAimInset);
        const double near = inside.clamp(from_x + way * kAimInset);
        const double deep = inside.clamp(near + sign(near - from_x) * kRunningLanding);
        return std::abs(deep - near) < kSameAim ? std::vector{near} : std::vector{deep, near};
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
                move.technique.plain() == plain ? trials_.arrives(course, move) : std::nullopt;
            if (!arrival) continue;
            if (chosen.size() < (plain ? 1 : kComfortableTricks) &&
                trials_.arrives(course, move, kComfort))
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
        const Tick latest = std::max(arrival - to_ticks(seconds) - kEarlyTurn, 1);
        if (drop < 0) return {std::clamp(move.clearing(drop) - kEarlyTurn, 1, latest)};
        return {latest, latest / 2 + 1};
    }

    std::optional<Link> along(const Course& course, bool plain) {
        const double first_leg = std::abs(course.via.value_or(course.aim) - course.site.x);
        for (const Move* move : moves_for(course, plain)) {
            const Tick arrival = *trials_.arrives(course, *move);
            for (const Tick turn : turns(course, *move, arrival)) {
                const bool runs = first_leg > kWorthARunUp && !crossing_.source().is_hold();
                if (runs || course.site.side != 0) {
                    if (auto link = trials_.attempt(course, *move, arrival, turn, 1)) return link;
                }
                if (course.site.side == 0) {
                    if (auto link = trials_.attempt(course, *move, arrival, turn, 0)) return link;
                }
            }
        }
        return std::nullopt;
    }

    const Crossing& crossing_;
    const Gait& gait_;
    JumpTrials trials_;
};

/// For a crossing that no natural jump makes from a key site.
std::optional<Link> search_hard(const Crossing& crossing, Effort effort, Probe& probe) {
    const std::vector<Site> sites = crossing.all_sites();
    if (sites.empty()) return std::nullopt;
    const auto key_sites = static_cast<int>(crossing.key_sites().size());
    if (effort == Effort::Scan) {
        NaturalJumps jumps(crossing, probe);
        for (const Site& site : std::span(sites).subspan(key_sites)) {
            if (auto link = jumps.from_site(site)) return link;
        }
    }
    return try_random_jumps(crossing, sites, key_sites, effort, probe);
}

std::vector<Link> search_once(const Crossing& crossing, Effort effort, Probe& probe) {
    std::vector<Link> links;
    if (effort != Effort::Obvious) {
        if (auto link = search_hard(crossing, effort, probe)) links.push_back(std::move(*link));
        return links;
    }
    NaturalJumps jumps(crossing, probe);
    for (const Site& site : crossing.key_sites()) {
        const bool served = std::ranges::any_of(links, [&](const Link& link) {
            return std::abs(link.manoeuvre.takeoff - site.x) < kLinkSpacing;
        });
        if (served) continue;
        if (auto link = jumps.from_site(site)) links.push_back(std::move(*link));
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
