#include "analysis/solver/final_approach.hpp"

#include <map>
#include <set>

#include "analysis/solver/swordplay.hpp"

namespace ledgehound {
namespace {

constexpr Tick kLongestFlight = 30 * kTicksPerSecond;
constexpr Tick kLongestCycle = 2 * 60 * kTicksPerSecond;
/// A cycle is looked at this many times, and jumps are tried at no more than `kMostMoments`.
constexpr int kCycleSamples = 48;
constexpr std::size_t kMostMoments = 12;
/// A take-off this far past an edge is as late in coyote time as can be.
constexpr double kRunOff = 1.5;
/// The search holds each choice of buttons for this long.
constexpr Tick kInputTicks = 5;
constexpr int kMostExpansions = 1500;
/// What the search counts against a state, in tiles of distance: each hit taken, and each state
/// already found on the same tile. The latter is what drives it out of dead ends.
constexpr double kHitCost = 3;
constexpr double kRevisitCost = 0.15;
/// The search takes states for the same that agree to a third of a tile and to this speed.
constexpr double kStatesPerTile = 3;
constexpr double kSpeedResolution = 6;
/// Mechanisms this near to the player, or to the way to the objective, make the time matter.
constexpr double kTimedNearPlayer = 3;
constexpr double kTimedNearWay = 2;
/// For the objective's own width, and the ground covered by a run-up.
constexpr double kRangeMargin = 1;
/// A stand this near the end of its surface is also jumped from by running off that end.
constexpr double kNearEdge = 0.5;
/// Only one in so many strengths of plain jump is tried, and a blow on one in so many ticks.
constexpr Tick kStrengthStride = 4;
constexpr Tick kBlowStride = 3;

/// The buttons that the search may hold next.
std::vector<Buttons> input_choices(const Attempt& attempt) {
    const Body& body = attempt.player().body;
    const bool can_jump =
        body.supported() || body.coyote > 0 || body.air_jumps > 0 || body.wall.coyote > 0;
    const bool can_dash = attempt.player().gait().dash_speed > 0 && body.dash_cooldown == 0;
    std::vector<Buttons> all;
    for (const int way : {0, -1, 1}) {
        all.push_back(Buttons::toward(way));
        if (can_jump || body.velocity.y < 0) all.push_back(Buttons::toward(way).set(Button::Jump));
        if (can_dash && way != 0) all.push_back(Buttons::toward(way).set(Button::Dash));
    }
    if (body.supported()) all.push_back({Button::Down, Button::Jump});
    const bool at_ladder =
        attempt.world.terrain().ladder_at(attempt.player().box().grown(1)).has_value();
    if (attempt.player().gait().crawl_speed > 0 ||
        (at_ladder && attempt.player().gait().climb_speed > 0))
        all.insert(all.end(), {{Button::Up}, {Button::Down}});
    return all;
}

/// States that agree in this are taken for the same.
auto state_key(const Attempt& attempt, Tick since) {
    const Body& body = attempt.player().body;
    const bool timed =
        attempt.world.probe().has_mechanisms(attempt.player().box().grown(kTimedNearPlayer));
    return std::array<long, 8>{
        std::lround(body.position.x * kStatesPerTile),
        std::lround(body.position.y * kStatesPerTile),
        std::lround(body.velocity.x / kSpeedResolution),
        std::lround(body.velocity.y / kSpeedResolution),
        body.air_jumps * 2 + (body.dash_cooldown > 0 ? 1 : 0),
        static_cast<long>(body.grip) * 2 + (body.held.has(Button::Jump) ? 1 : 0),
        attempt.hits,
        timed ? (attempt.now() - since) / kInputTicks : 0};
}

}  // namespace

FinalApproach::FinalApproach(const Attempt& start, const Objective& objective,
                             const RouteRunner& runner)
    : objective_(objective),
      runner_(runner),
      role_(*start.player().role),
      jump_table_(start.map().jump_table()),
      levers_(start.levers()) {
    if (objective.lever) levers_[*objective.lever].flip();
}

bool FinalApproach::in_range(Vec2 feet) const {
    const double arm = objective_.lever ? longest_reach(role_.archetype) : 0;
    const double drop = objective_.box.max.y + role_.gait.height * Gait::kSwingHeight - feet.y;
    const double across = jump_table_.reach(drop);
    return across >= 0 && std::abs(objective_.box.centre().x - feet.x) <
                              across + arm + role_.gait.width + kRangeMargin;
}

bool FinalApproach::in_range(const SurfaceMap& map, Spot stand) const {
    const Tick period = map.period(stand.surface);
    for (Tick tick = 0; tick <= period; tick += period / kCycleSamples + 1) {
        if (in_range(map.position(stand, tick))) return true;
    }
    return false;
}

std::optional<Attempt> FinalApproach::by_jump(const Attempt& from) const {
    if (auto done = try_jumps(from)) return done;
    for (const Attempt& moment : moments(from)) {
        if (auto done = moment.won() ? moment : try_jumps(moment)) return done;
    }
    return std::nullopt;
}

/// The player waiting in place, at times spread over the slowest cycle on the way to the
/// objective.
std::vector<Attempt> FinalApproach::moments(const Attempt& from) const {
    const Box between = from.player().box().joined(objective_.box).grown(kTimedNearWay);
    const Tick cycle = std::min(from.world.probe().longest_cycle(between), kLongestCycle);

    const Spot stand = from.standing();
    std::vector<Attempt> all;
    Attempt waiting = from;
    while (stand && waiting.now() < from.now() + cycle &&
           runner_.go_to(waiting, stand, waiting.now() + cycle / kCycleSamples + 1)) {
        if (waiting.won()) return {waiting};
        if (in_range(waiting.player().body.position)) all.push_back(waiting);
    }
    std::vector<Attempt> some;
    for (std::size_t i = 0; i < all.size(); i += all.size() / kMostMoments + 1)
        some.push_back(std::move(all[i]));
    return some;
}

std::optional<Attempt> FinalApproach::try_jumps(const Attempt& from) const {
    const Spot here = from.standing();
    if (!here || !in_range(from.player().body.position)) return std::nullopt;
    if (auto done = conclude(from, here)) return done;

    const Surface& surface = from.map()[here.surface];
    const double aim = objective_.box.centre().x;
    const int edge = here.x < surface.span().middle() ? -1 : 1;
    const bool at_edge = !surface.span().contains(here.x + edge * kNearEdge);
    const double beyond = here.x + edge * kRunOff;
    std::vector<Manoeuvre> plans;
    const auto add = [&](const Technique& technique, double takeoff, double x) {
        plans.push_back({.technique = technique, .start = here.x, .takeoff = takeoff, .aim = x});
    };
    for (const Launch launch : {Launch::Jump, Launch::WalkOff, Launch::Drop}) {
        for (const Move& move : jump_table_.moves(launch)) {
            const Technique& technique = move.technique;
            if (launch == Launch::Jump && technique.plain() &&
                technique.hold % kStrengthStride != 1)
                continue;
            if (launch != Launch::WalkOff) add(technique, here.x, aim);
            if (launch != Launch::Drop && at_edge) add(technique, beyond, aim);
        }
    }
    // A lever may be in a missile's line from straight above where the player stands.
    if (objective_.lever) {
        const double x = from.player().body.position.x;
        add(jump_table_.best(-jump_table_.rise()).technique, here.x, x);
    }
    for (const Manoeuvre& plan : plans) {
        if (auto done = fly(from, JumpExecutor(plan, here.surface, kNoSurface), here)) return done;
    }
    return std::nullopt;
}

std::optional<Attempt> FinalApproach::fly(Attempt attempt, JumpExecutor executor, Spot home) const {
    const int hits = attempt.hits;
    const Body& body = attempt.player().body;
    for (Tick tick = 0; tick < (executor.launched() ? kLongestFlight : kTicksPerSecond); ++tick) {
        attempt.step(executor.buttons(body, attempt.now(), attempt.map()));
        if (attempt.hits > hits) break;
        if (attempt.won() || tick % kBlowStride == 0) {
            if (auto done = conclude(attempt, home)) return done;
        }
        if (executor.finished(body, attempt.now(), attempt.map())) break;
    }
    return std::nullopt;
}

/// The objective done, if it is, or if one blow from here does it.
std::optional<Attempt> FinalApproach::conclude(const Attempt& attempt, Spot home) const {
    if (attempt.won()) return attempt;
    if (!objective_.lever) return std::nullopt;
    const Character& player = attempt.player();
    const Archetype& arms = role_.archetype;
    const int way = objective_.box.centre().x < player.body.position.x ? -1 : 1;
    for (const auto& [button, attack] :
         {std::pair{Button::Attack, arms.melee}, std::pair{Button::Throw, arms.ranged},
          std::pair{Button::Pull, arms.pull}}) {
        const Box led = objective_.box.moved({0, -player.body.velocity.y * attack.wind_up});
        if (!covers(player, attack, way, led)) continue;
        if (auto done = strike(attempt, button, way, home)) return done;
    }
    return std::nullopt;
}

/// Presses `button`. If that throws the lever, the player must also get back to some ground unhurt.
std::optional<Attempt> FinalApproach::strike(Attempt attempt, Button button, int way,
                                             Spot home) const {
    const Character& player = attempt.player();
    const int hits = attempt.hits;
    const Buttons jump = Buttons{}.set(Button::Jump, player.body.held.has(Button::Jump));
    attempt.step(jump | Buttons::toward(way) | Buttons{Button::Walk, button});
    while (attempt.playing() && player.action && player.action->winding_up()) attempt.step(jump);

    const auto in_flight = [](const Attempt& a) {
        return std::ranges::count(a.world.missiles(), kPlayerId, &Missile::owner) > 0;
    };
    // Finding a way down is dear, so first see whether it hits at all.
    Attempt watching = attempt;
    while (in_flight(watching)) watching.step({});
    if (watching.levers() != levers_) return std::nullopt;

    Follower follower;
    const Goal goal = home ? attempt.goal_at(home) : Goal{player.body.position, {}};
    for (Tick tick = 0; tick < kLongestFlight && attempt.hits == hits; ++tick) {
        // A door moves on the tick after its lever, and may have been the floor.
        const bool thrown = attempt.levers() == levers_;
        attempt.step(attempt.ask(follower, goal));
        if (attempt.won() || (thrown && attempt.hits == hits && attempt.standing())) return attempt;
    }
    return std::nullopt;
}

std::vector<Attempt> FinalApproach::by_search(const Attempt& from,
                                              const DistanceField& field) const {
    std::vector<Attempt> unhurt = search(from, field, from.hits);
    return unhurt.empty() ? search(from, field, from.hits + from.player().health) : unhurt;
}

/// Best first, by distance.
std::vector<Attempt> FinalApproach::search(const Attempt& from, const DistanceField& field,
                                           int most_hits) const {
    std::vector<bool> known = from.reachable();
    std::vector<Attempt> new_ground;
    std::multimap<double, Attempt> open{{0, from}};
    std::set<decltype(state_key(from, 0))> seen;
    std::map<std::pair<long, long>, int> visits;

    for (int expanded = 0; expanded < kMostExpansions && !open.empty(); ++expanded) {
        const Attempt parent = std::move(open.extract(open.begin()).mapped());
        if (auto done = conclude(parent, from.standing())) return {*done};
        for (const Buttons held : input_choices(parent)) {
            Attempt next = parent;
            for (Tick tick = 0; tick < kInputTicks && next.playing(); ++tick) next.step(held);
            if (next.hits > most_hits) continue;
            if (next.won()) return {next};
            if (!next.playing() || !seen.insert(state_key(next, from.now())).second) continue;

            if (const Spot here = next.standing(); here && !known[here.surface]) {
                known[here.surface] = true;
                new_ground.push_back(next);
            }
            const Vec2 chest = next.player().chest();
            const int revisits = visits[{std::lround(chest.x), std::lround(chest.y)}]++;
            const double cost = field.at(chest) + kHitCost * next.hits + kRevisitCost * revisits;
            open.emplace(cost, std::move(next));
        }
    }
    return new_ground;
}

}  // namespace ledgehound
