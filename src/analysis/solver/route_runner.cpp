#include "analysis/solver/route_runner.hpp"

#include <deque>
#include <functional>
#include <set>

#include "analysis/solver/swordplay.hpp"

namespace ledgehound {
namespace {

/// A journey is given up after this long with no new surface reached and no boss wounded.
constexpr Tick kLongestWait = 3 * 60 * kTicksPerSecond;
/// And after this long at the end of its route with its purpose unmet.
constexpr Tick kLongestStay = 2 * kTicksPerSecond;
constexpr Tick kSnapshotInterval = 6;
/// How many snapshots to go back, in the order tried.
constexpr std::array<std::size_t, 9> kRewinds{2, 3, 5, 7, 10, 14, 20, 28, 40};
/// A dodge has worked if the player is unhurt this long after the blow would have landed.
constexpr Tick kAllClear = 30;
constexpr Tick kLongestFall = 5 * kTicksPerSecond;
constexpr int kMostDodges = 400;  ///< In one journey. After that, hits are taken.
/// Keeps the time allowed for crossing a surface finite for a body that cannot run.
constexpr double kLeastRunSpeed = 0.1;
/// How far below a point its ground is looked for.
constexpr double kGroundDepth = 30;
/// The player stands at a spot when this near it, and slower than this.
constexpr double kArrivalDistance = 0.25;
constexpr double kArrivalSpeed = 1;

/// A few moments of buttons in place of the follower's.
struct Dodge {
    int way = 0;  ///< 1 is the way that the player faces as it begins.
    Tick length = 0;
    Technique technique{Launch::WalkOff};
};

constexpr Technique kJump{Launch::Jump, 20};
constexpr Technique kDash{.launch = Launch::WalkOff, .dash = 0};
constexpr Technique kJumpDash{.launch = Launch::Jump, .hold = 20, .dash = 18};
/// Those that lose the least ground come first.
constexpr std::array<Dodge, 12> kDodges{{{1, 10, kDash},
                                         {1, 20, kJump},
                                         {0, 12},
                                         {1, 28, kJumpDash},
                                         {0, 20, kJump},
                                         {-1, 12},
                                         {1, 24},
                                         {-1, 10, kDash},
                                         {-1, 20, kJump},
                                         {0, 45},
                                         {-1, 36},
                                         {0, 8, {Launch::Drop}}}};

struct Purpose {
    std::function<Goal(const Attempt&)> goal;
    std::function<bool(const Attempt&)> met;
    Intent intent;
    bool patient = false;  ///< Whether to wait at the end of the route.
};

/// Everything that a rewind restores.
struct RunState {
    Attempt attempt;
    Follower follower;
    Dodge dodge;  ///< With `way` as on the screen.
    Tick dodged = 0;
    Tick stayed = 0;
};

int boss_health(const World& world) {
    int health = 0;
    for (const Enemy& enemy : world.enemies()) health += enemy.boss ? enemy.health : 0;
    return health;
}

class Journey {
public:
    Journey(const Attempt& start, Purpose purpose)
        : purpose_(std::move(purpose)), levers_(start.levers()) {}

    bool run(Attempt& attempt) {
        RunState state{attempt};
        past_ = {state};
        while (state.attempt.playing() && !over(state) && !stalled(state)) {
            if (!advance(state, past_) && !rewind(state) && wrong_lever(state.attempt))
                return false;
            while (past_.size() > kRewinds.back()) past_.pop_front();
        }
        attempt = std::move(state.attempt);
        return attempt.won() || (attempt.playing() && purpose_.met(attempt));
    }

private:
    bool over(const RunState& state) const {
        return state.attempt.won() || purpose_.met(state.attempt);
    }

    bool stalled(const RunState& state) {
        const Attempt& attempt = state.attempt;
        const Spot here = state.follower.spot();
        if (milestones_.emplace(here.surface, boss_health(attempt.world)).second) {
            const double width = here ? attempt.map()[here.surface].span().size() : 0;
            const double speed = std::max(attempt.player().gait().run_speed, kLeastRunSpeed);
            deadline_ = attempt.now() + kLongestWait + to_ticks(width / speed);
        }
        return attempt.now() > deadline_ || (state.stayed > kLongestStay && !purpose_.patient);
    }

    bool wrong_lever(const Attempt& attempt) const {
        if (!purpose_.intent.careful) return false;
        for (std::size_t i = 0; i < levers_.size(); ++i) {
            if (i != purpose_.intent.lever && attempt.world.lever_thrown(i) != levers_[i])
                return true;
        }
        return false;
    }

    Buttons movement(RunState& state) const {
        const Attempt& attempt = state.attempt;
        Follower& follower = state.follower;
        if (attempt.clawed_at == attempt.now()) follower = {};
        if (attempt.player().stunned > 0) {
            follower.interrupt();
            return {};
        }
        if (state.dodged < state.dodge.length) {
            return Buttons::toward(state.dodge.way) |
                   state.dodge.technique.buttons(state.dodged++, attempt.player().gait());
        }
        const bool was_committed = follower.committed();
        const Buttons onward = attempt.ask(follower, purpose_.goal(attempt));
        const auto fighting =
            was_committed ? std::nullopt : footwork(attempt, onward.direction(), purpose_.intent);
        if (fighting) follower.interrupt();
        // A link that it is avoiding will be forgiven, and may work then.
        state.stayed = follower.arrived() && follower.closures().empty() ? state.stayed + 1 : 0;
        return fighting.value_or(onward);
    }

    /// One tick, noted in `history`. False if it went wrong.
    bool advance(RunState& state, std::deque<RunState>& history) const {
        Attempt& attempt = state.attempt;
        const int hits = attempt.hits;
        Intent intent = purpose_.intent;
        std::optional<std::size_t>& lever = intent.lever;
        if (lever && attempt.world.lever_thrown(*lever) != levers_[*lever]) lever.reset();
        const Buttons moving = movement(state);
        attempt.step(moving | blow(attempt, moving, intent));
        const bool left_early = !attempt.playing() && !attempt.won();
        if (attempt.hits > hits || left_early || wrong_lever(attempt)) return false;
        if (attempt.now() % kSnapshotInterval == 0) history.push_back(state);
        return true;
    }

    /// Replaces a state that went wrong with a later one that did not, if any dodge leads there.
    bool rewind(RunState& state) {
        if (++dodges_ > kMostDodges) return false;
        for (const std::size_t back : kRewinds) {
            const std::size_t from = past_.size() - std::min(back, past_.size());
            for (const Dodge& dodge : kDodges) {
                RunState trial = past_[from];
                std::deque<RunState> history;
                if (!escapes(trial, dodge, state.attempt.now() + kAllClear, history)) continue;
                past_.erase(past_.begin() + static_cast<std::ptrdiff_t>(from) + 1, past_.end());
                std::ranges::move(history, std::back_inserter(past_));
                state = std::move(trial);
                return true;
            }
            if (from == 0) break;
        }
        // The player takes the hit. What came before it is settled.
        past_ = {state};
        return false;
    }

    /// Whether the dodge leaves the player standing unhurt at tick `until`, without having lost the
    /// way.
    bool escapes(RunState& trial, const Dodge& dodge, Tick until,
                 std::deque<RunState>& history) const {
        const Attempt& attempt = trial.attempt;
        const Spot before = trial.follower.spot();
        trial.follower.interrupt();
        trial.dodge = dodge;
        trial.dodge.way *= attempt.player().body.facing;
        trial.dodged = 0;
        while (attempt.now() < until || !attempt.standing()) {
            if (attempt.now() > until + kLongestFall || !advance(trial, history)) return false;
            if (over(trial)) return true;
        }
        const Spot goal = purpose_.goal(attempt).spot;
        Router& router = attempt.router();
        return !before || router.hops(attempt.standing(), goal) - 1 <= router.hops(before, goal);
    }

    Purpose purpose_;
    std::vector<bool> levers_;  ///< As they were at the start.
    std::deque<RunState> past_;
    std::set<std::pair<int, int>> milestones_;
    Tick deadline_ = 0;
    int dodges_ = 0;
};

/// The ground at or under `point`.
Goal goal_under(const Attempt& attempt, Vec2 point) {
    const Spot at = attempt.map().spot_at(point, attempt.now());
    return {point, at ? at : attempt.map().spot_below(point, attempt.now(), kGroundDepth)};
}

bool stands_at(const Attempt& attempt, Spot spot) {
    const Spot here = attempt.standing();
    const bool still = std::abs(attempt.player().body.velocity.x) < kArrivalSpeed;
    return here.surface == spot.surface &&
           (attempt.map().spins(spot.surface) ||
            (still && std::abs(here.x - spot.x) < kArrivalDistance));
}

}  // namespace

bool RouteRunner::land(Attempt& attempt, Vec2 point) const {
    const Purpose purpose{[&](const Attempt& a) { return goal_under(a, point); },
                          [](const Attempt& a) { return static_cast<bool>(a.standing()); },
                          {fight_distance_}};
    return Journey(attempt, purpose).run(attempt);
}

bool RouteRunner::go_to(Attempt& attempt, Spot spot, Tick until) const {
    const Purpose purpose{
        .goal = [&](const Attempt& a) { return a.goal_at(spot); },
        .met = [&](const Attempt& a) { return a.now() >= until && stands_at(a, spot); },
        .intent = {fight_distance_},
        .patient = until > 0};
    return Journey(attempt, purpose).run(attempt);
}

bool RouteRunner::throw_lever(Attempt& attempt, Spot spot, std::size_t lever) const {
    const bool was = attempt.world.lever_thrown(lever);
    const auto met = [&](const Attempt& a) {
        return a.world.lever_thrown(lever) != was && !a.player().action && a.standing();
    };
    const Purpose purpose{
        [&](const Attempt& a) { return a.goal_at(spot); }, met, {fight_distance_, lever}};
    return Journey(attempt, purpose).run(attempt);
}

bool RouteRunner::slay_bosses(Attempt& attempt) const {
    const auto goal = [](const Attempt& a) {
        for (const Enemy& enemy : a.world.enemies()) {
            if (!enemy.boss || !enemy.alive()) continue;
            return goal_under(a, a.world.warded(enemy) ? a.world.level().checkpoints.back()
                                                       : enemy.body.position);
        }
        for (const int id : a.world.reserves()) {
            const Spawn& waiting = a.world.level().enemies[id];
            if (waiting.boss) return goal_under(a, waiting.at);
        }
        return goal_under(a, a.player().body.position);
    };
    const auto met = [](const Attempt& a) { return a.world.exit_open() && a.standing(); };
    const Intent intent{.fight_distance = fight_distance_, .careful = false};
    return Journey(attempt, {.goal = goal, .met = met, .intent = intent, .patient = true})
        .run(attempt);
}

}  // namespace ledgehound
