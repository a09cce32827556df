#include "nav/timed/timed_search.hpp"

#include <cassert>

#include "core/random.hpp"

namespace ledgehound {
namespace {

struct SearchPass {
    Resolution resolution;
    int travel_effort;  ///< The most that it may take.
    int escape_effort;
};

/// Most crossings yield to the first. The second is for narrow gaps, and the third for odd shapes.
constexpr std::array<SearchPass, 3> kSearchPasses{{
    {{.stride = 10}, 200'000, 30'000},
    {{.stride = 4}, 300'000, 30'000},
    {{.stride = 10, .every_jump = true}, 200'000, 40'000},
}};
/// Keeping a node costs about as much as this many searches of the terrain.
constexpr int kNodeEffort = 10;

/// Estimates count this many times over, which finds a good plan far sooner than the best.
constexpr double kGreed = 2.5;
/// What a tick of walking adds to its own length, and what any jump adds, so that of two plans as
/// quick the calmer wins.
constexpr double kWalkPenalty = 0.15;
constexpr double kJumpPenalty = 8;
/// Puts the moves of an escape before all that still travel.
constexpr double kEscapeFirst = -1e9;

/// It waits through this many cycles, since two that are out of step meet in ever new ways.
constexpr int kCyclesAhead = 4;
constexpr Tick kLeastHorizon = 4 * kTicksPerSecond;
/// Places in a shelter are told apart this finely, and one this near to an exit is the exit.
constexpr double kShelterCell = 0.25;
constexpr double kAtExit = 0.05;
/// A body slower than this, in tiles a second, has stopped at its goal.
constexpr double kStopped = 1;
/// A search that got this near to a link's start was stopped by the link, and not by the floor.
constexpr double kAtLink = 1;
/// A floor is cut this far past the farthest place reached, and no nearer than this to the goal.
constexpr double kCutMargin = 0.1;

/// By `Harm`.
constexpr std::array<std::string_view, kHarmKinds> kBlockageReasons{
    "no timing gets past", "no timing clears the spikes", "it would be crushed", "it would fall",
    "others need that ground"};

double penalty_of(const TimedMove& move) {
    return move.traversal ? kJumpPenalty + kWalkPenalty * move.ticks
           : move.walk_to ? kWalkPenalty * move.ticks
                          : 0;
}

}  // namespace

struct TimedSearch::Node {
    TimedState state;
    std::shared_ptr<const Switches> switches;
    mutable NodePtr parent;
    Inputs inputs;       ///< From the parent.
    double penalty = 0;  ///< In ticks, for needless effort.
    std::size_t id = 0;

    /// In a loop, since a long wait makes a chain too long for the stack.
    ~Node() {
        while (parent.use_count() == 1) parent = std::move(parent->parent);
    }
};

TimedSearch::TimedSearch(const Graph& graph, Corridor corridor, const Body& body, Spot spot,
                         Tick tick, const Switches& switches, Tick survive_for)
    : graph_(&graph),
      corridor_(std::move(corridor)),
      root_{body, tick, spot},
      switches_(std::make_shared<const Switches>(switches)),
      survive_for_(survive_for),
      farthest_(root_) {
    assert(spot && body.supported());
    if (corridor_.stages.empty()) {
        root_.arrival = tick;
    } else {
        const double ticks = corridor_.estimate(0, body.position, tick, graph.surfaces());
        horizon_ =
            tick + kLeastHorizon + kCyclesAhead * corridor_.cycle + static_cast<Tick>(2 * ticks);
    }
    begin_pass();
}

TimedMoves TimedSearch::moves() const {
    return {*graph_, corridor_, kSearchPasses[pass_].resolution};
}

void TimedSearch::begin_pass() {
    effort_ = 0;
    jumps_offered_.clear();
    open_ = {};
    visited_.clear();
    const auto root = std::make_shared<Node>();
    root->state = root_;
    root->switches = switches_;
    add(root);
}

int TimedSearch::advance(int allowance, Claimant claimant) {
    Switches switches = *switches_;
    Probe probe(graph_->surfaces().terrain(), switches, 0);
    int used = 0;
    while (status_ == Status::Searching && used < allowance) {
        const SearchPass& pass = kSearchPasses[pass_];
        if (!open_.empty() &&
            effort_ < (root_.escaping() ? pass.escape_effort : pass.travel_effort)) {
            const Offer next = open_.top();
            open_.pop();
            take(next, switches, probe, claimant);
            const int effort = probe.take_effort() + kNodeEffort;
            used += effort;
            effort_ += effort;
        } else if (pass_ + 1 < kSearchPasses.size()) {
            ++pass_;
            begin_pass();
        } else {
            status_ = Status::Failed;
        }
    }
    return used;
}

void TimedSearch::take(const Offer& taken, Switches& switches, Probe& probe, Claimant claimant) {
    const SurfaceMap& map = graph_->surfaces();
    const Node& parent = *taken.node;
    const TimedState& from = parent.state;
    const TimedMove move = accept(taken);
    const auto child = std::make_shared<Node>();
    child->state = from;
    child->switches = parent.switches;
    child->parent = taken.node;
    child->penalty = parent.penalty + penalty_of(move);
    child->state.waited = move.is_wait() && from.shelter;

    // Nothing happens to a body that goes on waiting in a shelter that stays put.
    if (move.is_wait() && from.waited && from.body.velocity.x == 0 &&
        from.body.dash_cooldown == 0 && !map.carrier(from.spot.surface)) {
        child->state.tick += move.ticks;
        child->inputs = {{move.ticks, {}}};
        return add(child);
    }

    if (switches.revision() != parent.switches->revision()) switches = *parent.switches;
    const ScopedTick then(probe, from.tick);
    MovePredictor predictor(from.body, map.gait(), probe);
    CrumbleModel crumbling{map.terrain(), switches, claimant};
    Track track;
    predictor.spike_clearance = kPredictionClearance;
    predictor.track = &track;
    predictor.after_step = std::ref(crumbling);
    const TimedMoves::Result result = moves().make(move, from, predictor);

    const Spot spot = result.harm == Harm::None
                          ? map.locate(predictor.body(), predictor.now(), move.to.surface)
                          : Spot{};
    if (!spot) ++harms_[static_cast<std::size_t>(result.harm)];
    if ((!spot || result.hindered) && !move.traversal)
        offer_ways_round(taken, move, result.safe_ticks);
    if (!spot) return;
    // It would take a landing that it skids off for a shelter.
    if (spot.surface != from.spot.surface && map.shelter_of(predictor.body(), spot) &&
        map[spot.surface].stable() &&
        !can_stop({.landing = spot, .body = predictor.body(), .air_ticks = 1}, map))
        return;

    TimedState& state = child->state;
    state.body = predictor.body();
    state.tick = predictor.now();
    state.spot = spot;
    state.last_moment = taken.cut_to.has_value();
    if (spot.surface != from.spot.surface) {
        state.waited = false;
        ++state.detour;
    }
    if (const std::optional<int> stage = corridor_.stage_at(spot)) {
        state.stage = *stage;
        state.detour = 0;
    }
    child->inputs = std::move(track.inputs);
    if (!crumbling.cracks.empty()) child->switches = std::make_shared<const Switches>(switches);
    add(child);
}

void TimedSearch::add(const std::shared_ptr<Node>& node) {
    TimedState& state = node->state;
    const SurfaceMap& map = graph_->surfaces();
    state.shelter = map.shelter_of(state.body, state.spot);
    state.waited = state.waited && state.shelter;
    if (!state.escaping() && at_finish(state)) state.arrival = state.tick;

    if (state.escaping() && (state.shelter || state.tick >= state.arrival + survive_for_)) {
        status_ = Status::Found;
        found_ = node;
        return;
    }
    if ((!state.escaping() && state.tick > horizon_) || !visited_.insert(key_of(state)).second)
        return;
    if (!corridor_.stages.empty() && progress(state) > progress(farthest_)) farthest_ = state;
    node->id = jumps_offered_.size();
    jumps_offered_.push_back(false);
    offer(node, MoveSet::Ordinary);
    // A spinner has spokes to clear, and the last pass leaves nothing out.
    if (state.last_moment || map.spins(state.spot.surface) ||
        (kSearchPasses[pass_].resolution.every_jump && (state.waited || !state.shelter)))
        offer_jumps(node);
}

bool TimedSearch::at_finish(const TimedState& state) const {
    if (state.spot.surface != corridor_.end().surface || !corridor_.finish.contains(state.spot.x))
        return false;
    // On a belt, staying put takes a run.
    const double stopped = kStopped + 2 * std::abs(graph_->surfaces().conveyor(state.spot.surface));
    return corridor_.exposed_finish ? std::abs(state.body.velocity.x) < stopped
                                    : state.shelter.has_value();
}

std::uint64_t TimedSearch::key_of(const TimedState& state) const {
    const bool timeless = state.shelter && !state.waited;
    const bool at_exit =
        !state.escaping() && std::abs(state.spot.x - corridor_.stages[state.stage].exit) < kAtExit;
    // A little under a stride, so that a walk always leaves its cell.
    const double cell = timeless ? kShelterCell : moves().stride_length() * 3 / 4;
    const Tick slot = timeless ? -1 : state.tick / kSearchPasses[pass_].resolution.stride;
    const std::uint64_t place =
        mix(state.spot.surface, at_exit ? kNever : std::lround(state.spot.x / cell));
    const int flags =
        (state.shelter ? 1 : 0) | (state.escaping() ? 2 : 0) | (state.last_moment ? 4 : 0);
    return mix(mix(place, slot), flags);
}

double TimedSearch::priority_of(const TimedMove& move, const Node& from) const {
    const double penalty = from.penalty + penalty_of(move);
    // Depth first, and of one node's moves the calmest first.
    if (from.state.escaping())
        return penalty + (kEscapeFirst - (from.state.tick - from.state.arrival));
    const SurfaceMap& map = graph_->surfaces();
    const Tick tick = from.state.tick + move.ticks;
    const int stage = corridor_.stage_at(move.to).value_or(from.state.stage);
    return penalty +
           (tick + kGreed * corridor_.estimate(stage, map.position(move.to, tick), tick, map));
}

std::vector<std::pair<double, TimedMove>> TimedSearch::ranked(const Node& from, MoveSet set) const {
    std::vector<std::pair<double, TimedMove>> list;
    for (const TimedMove& move :
         set == MoveSet::Jumps ? moves().jumps(from.state) : moves().ordinary(from.state))
        list.emplace_back(priority_of(move, from), move);
    std::ranges::stable_sort(list, {}, &std::pair<double, TimedMove>::first);
    return list;
}

void TimedSearch::offer(const NodePtr& node, MoveSet set) {
    if (const auto list = ranked(*node, set); !list.empty())
        open_.push({list.front().first, offers_++, node, set});
}

void TimedSearch::offer_jumps(const NodePtr& node) {
    if (jumps_offered_[node->id]) return;
    jumps_offered_[node->id] = true;
    offer(node, MoveSet::Jumps);
}

/// For a wait or a walk that went wrong after `safe_ticks`.
void TimedSearch::offer_ways_round(const Offer& failed, TimedMove move, Tick safe_ticks) {
    const Node& from = *failed.node;
    offer_jumps(failed.node);
    // It may be too late to jump from there.
    if (from.parent) offer_jumps(from.parent);
    // The end of a safe interval seldom falls on a stride, and a jump may need all of it.
    if (safe_ticks >= move.ticks || from.state.last_moment) return;
    move.ticks = safe_ticks;
    open_.push(
        {priority_of(move, from), offers_++, failed.node, failed.set, failed.rank, safe_ticks});
}

TimedMove TimedSearch::accept(const Offer& taken) {
    const auto list = ranked(*taken.node, taken.set);
    TimedMove move = list[taken.rank].second;
    if (taken.cut_to) {
        move.ticks = *taken.cut_to;
    } else if (const int next = taken.rank + 1; next < std::ssize(list)) {
        open_.push({list[next].first, taken.order, taken.node, taken.set, next});
    }
    return move;
}

TimedSearch::Solution TimedSearch::solution() const {
    assert(status_ == Status::Found);
    Solution solution{.arrival = found_->state.arrival, .open_ended = !found_->state.shelter};
    for (const Node* node = found_.get(); node; node = node->parent.get()) {
        solution.inputs.insert(solution.inputs.end(), node->inputs.rbegin(), node->inputs.rend());
        solution.stops.push_back({node->state.tick, node->state.body.position});
    }
    std::ranges::reverse(solution.inputs);
    std::ranges::reverse(solution.stops);
    return solution;
}

Tick TimedSearch::end() const {
    assert(status_ == Status::Found);
    return found_->state.tick;
}

std::tuple<bool, int, double> TimedSearch::progress(const TimedState& state) const {
    return {corridor_.stage_at(state.spot).has_value(), state.stage,
            -std::abs(state.spot.x - corridor_.stages[state.stage].exit)};
}

Blockage TimedSearch::blockage() const {
    assert(status_ == Status::Failed && !corridor_.stages.empty());
    const SurfaceMap& map = graph_->surfaces();
    const Corridor::Stage& stage = corridor_.stages[farthest_.stage];
    const double x = farthest_.spot.x;
    Blockage blockage{
        .at = farthest_.body.position,
        .reason = kBlockageReasons[std::ranges::max_element(harms_) - harms_.begin()]};

    const int link_in = farthest_.stage > 0 ? corridor_.stages[farthest_.stage - 1].link : kNoLink;
    const double entry = link_in != kNoLink ? graph_->links()[link_in].landing_x : root_.spot.x;
    const int way = stage.exit < entry ? -1 : 1;
    const double cut = way * std::min(way * x + kCutMargin, way * stage.exit - kCutMargin);

    // Ground that moves or vanishes is not cut, but the link off it, or else on to it, is closed.
    // So is the link on to it where the cut would fall behind the landing, and close nothing.
    const bool cuttable = map.restful(stage.surface);
    if (stage.link != kNoLink && (!cuttable || std::abs(x - stage.exit) < kAtLink)) {
        blockage.link = stage.link;
    } else if (link_in != kNoLink && (!cuttable || (cut - entry) * way <= 0)) {
        blockage.link = link_in;
    } else {
        blockage.cut = {stage.surface, cut};
    }
    return blockage;
}

}  // namespace ledgehound
