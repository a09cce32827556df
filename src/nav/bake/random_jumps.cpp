#include "nav/bake/random_jumps.hpp"

#include "core/random.hpp"
#include "nav/bake/jump_trials.hpp"

namespace ledgehound {
namespace {

constexpr int kScanExperiments = 150;
constexpr int kExhaustiveExperiments = 1000;
/// An exhaustive search may do this many times the usual work.
constexpr double kExhaustiveShare = 2;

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

const Move& strongest_plain(const std::vector<Move>& moves) {
    const auto is_plain = [](const Move& move) { return move.technique.plain(); };
    return *std::prev(std::ranges::partition_point(moves, is_plain));
}

/// One manoeuvre drawn at random from those that could work in empty air.
std::optional<Link> experiment(JumpTrials& trials, const Site& site, Random& random) {
    const Crossing& crossing = trials.crossing();
    const Span landing =
        crossing.landing().inset(random.between(kExperimentInset.low, kExperimentInset.high));
    const std::vector<Move>& moves = crossing.jump_table().moves(site.launch);
    const std::vector<double> gates = crossing.gates(site);
    const double range = std::min(crossing.jump_table().reach(0), kWidestExperiment);
    for (int draw = 0; draw < kMostDraws; ++draw) {
        const Move& move = random.chance(kStrongestOdds) ? strongest_plain(moves)
                                                         : moves[random.below(std::ssize(moves))];
        std::optional<double> via;
        if (!gates.empty() && random.chance(kGateOdds)) {
            via = gates[random.below(std::ssize(gates))];
        } else if (random.chance(kViaOdds)) {
            const double out = random.between(0, 1) * random.between(-range, range);
            via = site.x + (site.side == 0 ? out : site.side * (std::abs(out) + kOffEdge));
        }
        const double scatter = random.chance(kNearestAimOdds) ? 0 : random.between(-range, range);
        const Course course =
            trials.course_by(site, via, landing.clamp(via.value_or(site.x) + scatter));

        if (const auto arrival = trials.arrives(course, move)) {
            const Tick turn = course.via ? 1 + random.below(std::max(*arrival, 1)) : 0;
            const double run_up =
                std::clamp(random.between(kRunUpDraw.low, kRunUpDraw.high), 0.0, 1.0);
            return trials.attempt(course, move, *arrival, turn, run_up);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Link> try_random_jumps(const Crossing& crossing, const std::vector<Site>& sites,
                                     int key_sites, Effort effort, Probe& probe) {
    // The same seed for every crossing, so that a link depends on nothing but the ground around it.
    Random random(static_cast<std::uint64_t>(effort));
    const bool exhaustive = effort == Effort::Exhaustive;
    JumpTrials trials(crossing, probe, exhaustive ? kExhaustiveShare : 1);
    for (int i = 0; i < (exhaustive ? kExhaustiveExperiments : kScanExperiments); ++i) {
        const bool key = key_sites > 0 && i % 2 == 0;
        const Site& site = sites[random.below(key ? key_sites : std::ssize(sites))];
        if (auto link = experiment(trials, site, random)) return link;
    }
    return std::nullopt;
}

}  // namespace ledgehound
