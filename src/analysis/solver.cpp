#include "analysis/solver.hpp"

#include <map>
#include <set>

#include "analysis/solver/final_approach.hpp"
#include "sim/combat.hpp"
#include "sim/rules.hpp"

// A level is solved as a list of objectives: levers to throw, then the exit. `Planner` finds the
// list by playing it out with no enemies; with enemies, the same list is played again.

namespace ledgehound {
namespace {

/// Ways to do an objective, cheapest first.
enum class Effort {
    ByRoute,   ///< Follow a route to it.
    ByJump,    ///< Follow a route to somewhere near, and jump or throw.
    BySearch,  ///< Follow a route as near as it goes, and search from there.
};

struct Allowance {
    int failures;  ///< Before the planner stops trying this effort: it bounds a "no".
    std::size_t stands;
    double field_area;  ///< In square tiles.
};

/// By `Effort`.
constexpr std::array<Allowance, 3> kAllowances{{{5000, 1, 0}, {200, 10, 1500}, {4, 2, 30000}}};

/// The tempers in which a level with enemies is played, until one gets through unhurt. See
/// `RouteRunner`.
constexpr std::array<double, 6> kWarinesses{1, 2.5, 0.3, 4, 1.7, 6};

const Allowance& allowance(Effort effort) {
    return kAllowances[static_cast<std::size_t>(effort)];
}

/// One objective, and how it is done.
struct Leg {
    Objective objective;
    Effort effort = Effort::ByRoute;
    Spot stand;            ///< Where the route ends. None to begin from where she is.
    int end = kNoSurface;  ///< Where it left her, once played.
};

/// Where playing the leg can leave her. A route needs no distance.
std::vector<Attempt> play(Attempt attempt, const Leg& leg, const RouteRunner& runner,
                          const std::optional<DistanceField>& field) {
    if (leg.effort == Effort::ByRoute && leg.objective.lever) {
        if (!runner.throw_lever(attempt, leg.stand, *leg.objective.lever)) return {};
        return {attempt};
    }
    if (leg.stand && !runner.go_to(attempt, leg.stand)) return {};
    if (attempt.won()) return {attempt};
    if (leg.effort == Effort::ByRoute) return {};

    const FinalApproach reach(attempt, leg.objective, runner);
    if (leg.effort == Effort::BySearch) return reach.by_search(attempt, field.value());
    if (auto done = reach.by_jump(attempt)) return {*done};
    return {};
}

std::optional<DistanceField> field_for(const Attempt& attempt, const Objective& objective,
                                       Effort effort) {
    if (effort == Effort::ByRoute) return std::nullopt;
    return DistanceField(attempt.world, objective, allowance(effort).field_area);
}

/// Whether a lever was thrown, and she can still get everywhere that she could before.
bool costs_nothing(const Attempt& before, const Attempt& after) {
    return before.levers() != after.levers() &&
           std::ranges::equal(before.reachable(), after.reachable(), std::less_equal<bool>());
}

struct Plan {
    Attempt attempt;
    std::vector<Leg> legs;
};

/// A best-first search over which levers are thrown and what ground that leaves her.
class Planner {
public:
    /// Touching `goal` must win the attempt.
    Planner(Attempt start, const Box& goal)
        : start_(std::move(start)), objectives_{{goal, {}}}, known_(start_.map().size()) {
        const std::vector<Lever>& levers = start_.world.level().levers;
        for (std::size_t i = 0; i < levers.size(); ++i)
            objectives_.push_back({lever_box(levers[i].at), i});
    }

    std::optional<Plan> run() {
        Plan landed{start_};
        if (RouteRunner().land(landed.attempt, objectives_[0].foot())) consider(landed);
        // The fall that a level begins with may be the only way to the exit.
        if (!start_.standing())
            schedule(
                {std::make_shared<Plan>(Plan{start_}), objectives_[0], Effort::BySearch, true});

        while (!winner_ && !tasks_.empty()) {
            Task task = std::move(tasks_.extract(tasks_.begin()).mapped());
            int& failures = failures_[task.effort];
            if (failures < allowance(task.effort).failures && !perform(task)) ++failures;
        }
        return winner_;
    }

private:
    struct Task {
        std::shared_ptr<const Plan> from;
        Objective objective;
        Effort effort = Effort::ByRoute;
        bool promising = false;
    };

    /// Plans that opened new ground go first, so a row of doors costs no more than its length.
    void schedule(const Task& task) {
        tasks_.emplace(std::tuple(task.effort == Effort::BySearch, !task.promising, task.effort,
                                  task.from->attempt.hits, task.from->attempt.now()),
                       task);
    }

    /// Takes up a plan unless an earlier one left her with the same levers and the same ground.
    bool consider(const Plan& plan) {
        if (plan.attempt.won()) {
            winner_ = plan;
            return true;
        }
        const std::vector<bool> ground = plan.attempt.reachable();
        if (!seen_.emplace(plan.attempt.levers(), ground).second) return false;
        bool opens_ground = false;
        for (std::size_t id = 0; id < ground.size(); ++id) {
            if (ground[id] && !known_[id]) known_[id] = opens_ground = true;
        }
        const auto shared = std::make_shared<const Plan>(plan);
        for (const Objective& objective : objectives_)
            schedule({shared, objective, Effort::ByRoute, opens_ground});
        return true;
    }

    /// False if it did work that led nowhere new.
    bool perform(Task task) {
        const Attempt& from = task.from->attempt;
        const std::optional<DistanceField> field = field_for(from, task.objective, task.effort);
        const std::vector<Spot> spots = stands_for(task, field);
        bool done = false;
        bool fruitful = false;
        bool settled = false;
        for (const Spot stand : spots) {
            Leg leg{task.objective, task.effort, stand};
            for (Attempt& result : play(from, leg, RouteRunner(), field)) {
                leg.end = result.standing().surface;
                settled = settled || costs_nothing(from, result);
                Plan plan{std::move(result), task.from->legs};
                plan.legs.push_back(leg);
                fruitful = consider(plan) || fruitful;
                done = true;
            }
            if (winner_ || settled) return fruitful;
        }
        // A lever that cut her off from some ground may have to be thrown from somewhere else.
        if (task.effort == Effort::ByRoute || (task.effort == Effort::ByJump && !done)) {
            task.effort = task.effort == Effort::ByRoute ? Effort::ByJump : Effort::BySearch;
            task.promising = task.promising && !done;
            schedule(task);
        }
        // Finding an objective sealed off is quick, and should not use up the few searches.
        return fruitful || (spots.empty() && task.effort == Effort::BySearch && task.promising);
    }

    static std::vector<Spot> stands_for(const Task& task,
                                        const std::optional<DistanceField>& field) {
        const Attempt& from = task.from->attempt;
        if (!from.standing()) return {Spot{}};
        if (!field) {
            const Spot spot = from.map().spot_at(task.objective.foot(), from.now());
            if (!spot || !from.reachable()[spot.surface]) return {};
            return {{spot.surface, from.map()[spot.surface].span().inset(0.1).clamp(spot.x)}};
        }
        std::vector<Spot> spots = stands(from, *field);
        if (task.effort == Effort::ByJump && !spots.empty()) {
            const FinalApproach reach(from, task.objective, RouteRunner());
            std::erase_if(spots, [&](Spot spot) { return !reach.in_range(from.map(), spot); });
        }
        spots.resize(std::min(spots.size(), allowance(task.effort).stands));
        return spots;
    }

    Attempt start_;
    std::vector<Objective> objectives_;
    std::multimap<std::tuple<bool, bool, Effort, int, Tick>, Task> tasks_;
    std::set<std::pair<std::vector<bool>, std::vector<bool>>> seen_;
    std::vector<bool> known_;  ///< By surface: whether any plan has had a route to it.
    std::map<Effort, int> failures_;
    std::optional<Plan> winner_;
};

std::optional<Plan> find_plan(const std::shared_ptr<const Stage>& stage) {
    const std::optional<Vec2>& exit = stage->level().exit;
    return exit ? Planner({World(stage, {.enemies = false})}, exit_box(*exit)).run() : std::nullopt;
}

/// Plays a leg that was planned without enemies, trying harder if they spoil it.
bool replay(Attempt& attempt, Leg leg, const RouteRunner& runner) {
    for (const Effort effort : {Effort::ByRoute, Effort::ByJump, Effort::BySearch}) {
        if (effort < leg.effort) continue;
        leg.effort = effort;
        const std::vector<Attempt> results =
            play(attempt, leg, runner, field_for(attempt, leg.objective, effort));
        if (results.empty()) continue;
        const auto same = std::ranges::find(results, leg.end,
                                            [](const Attempt& a) { return a.standing().surface; });
        attempt = same == results.end() ? results.front() : *same;
        return true;
    }
    return false;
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

std::optional<Attempt> fight_through(const std::shared_ptr<const Stage>& stage, const Plan& plan,
                                     const RouteRunner& runner) {
    Attempt attempt{World(stage)};
    const Vec2 exit = stage->level().exit.value_or(Vec2{});
    const bool begins_in_air = !plan.legs.empty() && !plan.legs.front().stand;
    if (!begins_in_air && !runner.land(attempt, exit)) return std::nullopt;
    for (const Leg& leg : plan.legs) {
        if (attempt.won()) break;
        // By the last leg every door on the way is open.
        const bool last = &leg == &plan.legs.back();
        if (last && !attempt.world.exit_open() && !open_exit(attempt, leg.stand, runner))
            return std::nullopt;
        if (!replay(attempt, leg, runner)) return std::nullopt;
    }
    return attempt.won() ? std::optional(attempt) : std::nullopt;
}

}  // namespace

std::optional<Inputs> solve(const std::shared_ptr<const Stage>& stage) {
    const std::optional<Plan> plan = find_plan(stage);
    return plan ? std::optional(plan->attempt.inputs) : std::nullopt;
}

std::optional<Inputs> fetch(const std::shared_ptr<const Stage>& stage, std::size_t pickup) {
    const Box box = Box::around(stage->level().pickups.at(pickup).at + kUp * 0.5, {0.4, 0.5});
    const std::optional<Plan> plan = Planner({World(stage, {.enemies = false}), pickup}, box).run();
    return plan ? std::optional(plan->attempt.inputs) : std::nullopt;
}

std::optional<Inputs> solve_with_enemies(const std::shared_ptr<const Stage>& stage) {
    const std::optional<Plan> plan = find_plan(stage);
    if (!plan) return std::nullopt;
    std::optional<Attempt> best;
    for (const double wariness : kWarinesses) {
        std::optional<Attempt> run = fight_through(stage, *plan, RouteRunner(wariness));
        if (run && (!best || run->hits < best->hits)) best = std::move(run);
        if (best && best->hits <= plan->attempt.hits) break;
    }
    return best ? std::optional(best->inputs) : std::nullopt;
}

}  // namespace ledgehound
