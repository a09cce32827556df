#include "analysis/solver/planner.hpp"

#include <map>
#include <set>

#include "analysis/solver/final_approach.hpp"

namespace ledgehound {
namespace {

/// A route to an objective ends at least this far from the end of its surface.
constexpr double kRouteEndMargin = 0.1;

struct Allowance {
    int failures;        ///< Before the planner stops trying this method: it bounds a "no".
    std::size_t stands;  ///< How many places to try it from.
    double field_area;   ///< In square tiles.
};

/// By `SolverMethod`.
constexpr std::array<Allowance, 3> kAllowances{{{5000, 1, 0}, {200, 10, 1500}, {4, 2, 30000}}};

const Allowance& allowance(SolverMethod method) {
    return kAllowances[static_cast<std::size_t>(method)];
}

/// Where playing the leg can leave the player. A route needs no field.
std::vector<Attempt> play(Attempt attempt, const SolutionLeg& leg, const RouteRunner& runner,
                          const std::optional<DistanceField>& field) {
    if (leg.objective.done) {
        // For this leg alone, the step is a win.
        SolutionLeg step = leg;
        const Attempt::Test goal =
            std::exchange(attempt.achieved, std::exchange(step.objective.done, nullptr));
        std::vector<Attempt> results = play(std::move(attempt), step, runner, field);
        for (Attempt& result : results) {
            result.achieved = goal;
            // A door moves on the tick after whatever works it.
            result.step(result.player().buttons);
            runner.land(result, leg.objective.foot());
        }
        return results;
    }
    if (leg.method == SolverMethod::ByRoute && leg.objective.lever) {
        if (!runner.throw_lever(attempt, leg.stand, *leg.objective.lever)) return {};
        return {attempt};
    }
    if (leg.stand && !runner.go_to(attempt, leg.stand)) return {};
    if (attempt.won()) return {attempt};
    if (leg.method == SolverMethod::ByRoute) return {};

    const FinalApproach approach(attempt, leg.objective, runner);
    if (leg.method == SolverMethod::BySearch) return approach.by_search(attempt, field.value());
    if (auto done = approach.by_jump(attempt)) return {*done};
    return {};
}

std::optional<DistanceField> field_for(const Attempt& attempt, const Objective& objective,
                                       SolverMethod method) {
    if (method == SolverMethod::ByRoute) return std::nullopt;
    return DistanceField(attempt.world, objective, allowance(method).field_area);
}

/// Whether something was done, and all the ground that was open still is.
bool costs_nothing(const Attempt& before, const Attempt& after) {
    return before.progress() != after.progress() &&
           std::ranges::equal(before.reachable(), after.reachable(), std::less_equal<bool>());
}

/// A best-first search over what has been done on the way, and what ground that leaves the player.
class PlanSearch {
public:
    PlanSearch(Attempt start, const Objective& goal, LeverUse levers)
        : start_(std::move(start)), objectives_{goal}, known_(start_.map().size()) {
        const Level& level = start_.world.level();
        for (std::size_t i = 0; levers == LeverUse::Throw && i < level.levers.size(); ++i) {
            if (i != goal.lever) objectives_.push_back(lever_objective(level, i));
        }
        if (levers == LeverUse::Throw)
            std::ranges::move(step_objectives(level), std::back_inserter(objectives_));
    }

    std::optional<Solution> run() {
        Solution landed{start_};
        if (RouteRunner().land(landed.attempt, objectives_[0].foot())) consider(landed);
        // The fall that a level begins with may be the only way to the exit.
        if (!start_.standing())
            schedule({std::make_shared<Solution>(Solution{start_}), objectives_[0],
                      SolverMethod::BySearch, true});

        while (!winner_ && !tasks_.empty()) {
            Task task = std::move(tasks_.extract(tasks_.begin()).mapped());
            int& failures = failures_[task.method];
            if (failures < allowance(task.method).failures && !perform(task)) ++failures;
        }
        return winner_;
    }

private:
    struct Task {
        std::shared_ptr<const Solution> from;
        Objective objective;
        SolverMethod method = SolverMethod::ByRoute;
        bool promising = false;
    };

    /// Plans that opened new ground go first, so a row of doors costs no more than its length.
    void schedule(const Task& task) {
        tasks_.emplace(std::tuple(task.method == SolverMethod::BySearch, !task.promising,
                                  task.method, task.from->attempt.hits, task.from->attempt.now()),
                       task);
    }

    /// Takes up a plan unless an earlier one left the player with the same levers and the same
    /// ground.
    bool consider(const Solution& plan) {
        if (plan.attempt.won()) {
            winner_ = plan;
            return true;
        }
        const std::vector<bool> ground = plan.attempt.reachable();
        if (!seen_.emplace(plan.attempt.progress(), ground).second) return false;
        bool opens_ground = false;
        for (std::size_t id = 0; id < ground.size(); ++id) {
            if (ground[id] && !known_[id]) known_[id] = opens_ground = true;
        }
        const auto shared = std::make_shared<const Solution>(plan);
        for (const Objective& objective : objectives_) {
            // What is carried opens no ground by itself, but leads on.
            const bool undoes =
                objective.lever && plan.attempt.world.lever_thrown(*objective.lever);
            if (objective.is_open(plan.attempt.world))
                schedule({shared, objective, SolverMethod::ByRoute,
                          (opens_ground && !undoes) || objective.ready});
        }
        return true;
    }

    /// False if it did work that led nowhere new.
    bool perform(Task task) {
        const Attempt& from = task.from->attempt;
        const std::optional<DistanceField> field = field_for(from, task.objective, task.method);
        const std::vector<Spot> spots = stands_for(task, field);
        bool done = false;
        bool fruitful = false;
        bool settled = false;
        for (const Spot stand : spots) {
            SolutionLeg leg{task.objective, task.method, stand};
            for (Attempt& result : play(from, leg, RouteRunner(), field)) {
                leg.end = result.standing().surface;
                settled = settled || costs_nothing(from, result);
                Solution plan{std::move(result), task.from->legs};
                plan.legs.push_back(leg);
                fruitful = consider(plan) || fruitful;
                done = true;
            }
            if (winner_ || settled) return fruitful;
        }
        // A lever that cut the player off from some ground may have to be thrown from somewhere
        // else.
        if (task.method == SolverMethod::ByRoute ||
            (task.method == SolverMethod::ByJump && !done)) {
            task.method = task.method == SolverMethod::ByRoute ? SolverMethod::ByJump
                                                               : SolverMethod::BySearch;
            task.promising = task.promising && !done;
            schedule(task);
        }
        // Finding an objective shut off is quick, and should not use up the allowance.
        return fruitful || (spots.empty() && task.promising);
    }

    static std::vector<Spot> stands_for(const Task& task,
                                        const std::optional<DistanceField>& field) {
        const Attempt& from = task.from->attempt;
        if (!from.standing()) return {Spot{}};
        if (!field) {
            const Spot spot = from.map().spot_at(task.objective.foot(), from.now());
            if (!spot || !from.reachable()[spot.surface]) return {};
            return {{spot.surface,
                     from.map()[spot.surface].span().inset(kRouteEndMargin).clamp(spot.x)}};
        }
        std::vector<Spot> spots = nearest_stands(from, *field);
        if (task.method == SolverMethod::ByJump && !spots.empty()) {
            const FinalApproach approach(from, task.objective, RouteRunner());
            std::erase_if(spots, [&](Spot spot) { return !approach.in_range(from.map(), spot); });
        }
        spots.resize(std::min(spots.size(), allowance(task.method).stands));
        return spots;
    }

    Attempt start_;
    std::vector<Objective> objectives_;
    std::multimap<std::tuple<bool, bool, SolverMethod, int, Tick>, Task> tasks_;
    std::set<std::pair<std::vector<bool>, std::vector<bool>>> seen_;
    std::vector<bool> known_;  ///< By surface: whether any plan has had a route to it.
    std::map<SolverMethod, int> failures_;
    std::optional<Solution> winner_;
};

}  // namespace

std::optional<Solution> find_solution(Attempt start, const Objective& goal, LeverUse levers) {
    return PlanSearch(std::move(start), goal, levers).run();
}

bool replay_leg(Attempt& attempt, SolutionLeg leg, const RouteRunner& runner) {
    for (const SolverMethod method :
         {SolverMethod::ByRoute, SolverMethod::ByJump, SolverMethod::BySearch}) {
        if (method < leg.method) continue;
        leg.method = method;
        const std::vector<Attempt> results =
            play(attempt, leg, runner, field_for(attempt, leg.objective, method));
        if (results.empty()) continue;
        const auto same = std::ranges::find(results, leg.end,
                                            [](const Attempt& a) { return a.standing().surface; });
        attempt = same == results.end() ? results.front() : *same;
        return true;
    }
    return false;
}

}  // namespace ledgehound
