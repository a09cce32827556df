#include "analysis/solver.hpp"

#include "analysis/solver/planner.hpp"

namespace ledgehound {
namespace {

/// A level with enemies is played with each of these, until one gets through unhurt. See
/// `RouteRunner`.
constexpr std::array<double, 6> kFightDistances{1, 2.5, 0.3, 4, 1.7, 6};
constexpr int kPlateTries = 4;

std::optional<Solution> plan_win(const std::shared_ptr<const Stage>& stage,
                                 const OnProgress& heartbeat = {}) {
    if (!stage->level().exit) return std::nullopt;
    return find_solution({.world = World(stage, {.enemies = false}), .heartbeat = heartbeat},
                         exit_objective(stage->level()));
}

/// Slays the bosses. If stray blows have shut the way to `onward`, throws those levers back.
bool open_exit(Attempt& attempt, Spot onward, const RouteRunner& runner) {
    const std::vector<bool> levers = attempt.levers();
    if (!runner.slay_bosses(attempt)) return false;
    for (std::size_t i = 0; i < levers.size() && onward; ++i) {
        if (attempt.world.lever_thrown(i) == levers[i] || attempt.reachable()[onward.surface])
            continue;
        const Vec2 at = attempt.world.level().levers[i].at;
        const Spot stand = attempt.map().spot_at(at, attempt.now());
        if (!stand || !runner.throw_lever(attempt, stand, i)) return false;
    }
    return true;
}

/// A fight may outlast a plate. Then the player wins it, and goes back to press the plate again.
void clear_the_way(Attempt& attempt, const SolutionLeg& plate, Spot onward,
                   const RouteRunner& runner) {
    for (int tries = 0; tries < kPlateTries; ++tries) {
        Attempt ahead = attempt;
        const bool too_late =
            !runner.go_to(ahead, onward) && ahead.playing() && !plate.objective.done(ahead.world);
        if (!too_late || !replay_leg(ahead, plate, runner)) return;
        attempt = std::move(ahead);
    }
}

std::optional<Attempt> fight_through(Attempt attempt, const Solution& plan,
                                     const RouteRunner& runner) {
    const Vec2 exit = attempt.world.level().exit.value_or(Vec2{});
    const bool begins_in_air = !plan.legs.empty() && !plan.legs.front().stand;
    if (!begins_in_air && !runner.land(attempt, exit)) return std::nullopt;
    const SolutionLeg* plate = nullptr;  // The leg before, if it pressed one.
    for (const SolutionLeg& leg : plan.legs) {
        if (attempt.won()) break;
        // By the last leg every door on the way is open.
        const bool last = &leg == &plan.legs.back();
        if (last && !attempt.world.exit_open() && !open_exit(attempt, leg.stand, runner))
            return std::nullopt;
        if (plate && leg.stand) clear_the_way(attempt, *plate, leg.stand, runner);
        if (!replay_leg(attempt, leg, runner)) return std::nullopt;
        plate = leg.objective.lapses ? &leg : nullptr;
    }
    return attempt.won() ? std::optional(attempt) : std::nullopt;
}

}  // namespace

std::optional<Inputs> solve(const std::shared_ptr<const Stage>& stage) {
    const std::optional<Solution> plan = plan_win(stage);
    return plan ? std::optional(plan->attempt.inputs) : std::nullopt;
}

std::optional<Inputs> fetch(const std::shared_ptr<const Stage>& stage, std::size_t pickup) {
    const Attempt start{World(stage, {.enemies = false}), has_reached_pickup(pickup)};
    const std::optional<Solution> plan =
        find_solution(start, pickup_objective(stage->level().pickups.at(pickup)));
    return plan ? std::optional(plan->attempt.inputs) : std::nullopt;
}

std::optional<Inputs> solve_with_enemies(const std::shared_ptr<const Stage>& stage,
                                         Difficulty difficulty, const OnProgress& heartbeat) {
    const std::optional<Solution> plan = plan_win(stage, heartbeat);
    if (!plan) return std::nullopt;
    std::optional<Attempt> best;
    for (const double fight_distance : kFightDistances) {
        std::optional<Attempt> run = fight_through(
            {.world = World(stage, {.difficulty = difficulty}), .heartbeat = heartbeat}, *plan,
            RouteRunner(fight_distance));
        if (run && (!best || run->hits < best->hits)) best = std::move(run);
        if (best && best->hits <= plan->attempt.hits) break;
    }
    return best ? std::optional(best->inputs) : std::nullopt;
}

}  // namespace ledgehound
