#include "nav/timed/timed_moves.hpp"

#include "nav/traversal/free_jump.hpp"
#include "nav/traversal/travel_mode.hpp"

namespace ledgehound {
namespace {

/// A walk stops this far inside an open end, and is no move if it is shorter than `kShortestWalk`.
constexpr double kWalkInset = 0.1;
constexpr double kShortestWalk = 0.04;
/// A body that has lost its footing in a wait or a walk must land within this.
constexpr Tick kLongestSlip = 3 * kTicksPerSecond;
/// A body at rest that moves this far along its surface has been pushed.
constexpr double kPushed = 0.02;
/// A free jump along the ground is aimed at these shares of the longest.
constexpr std::array kJumpShares{0.9, 0.45};
/// It may go this many surfaces off the corridor, to hide or to get over something.
constexpr int kLongestDetour = 2;
/// A long jump is made from an edge that is this near, and lands at least this far inside.
constexpr double kEdgeRunUp = 1.2;
constexpr double kLongJumpInset = 0.15;
/// Estimates of reach are this far out, at worst, between things that move.
constexpr double kReachSlack = 1;

}  // namespace

double TimedMoves::stride_length() const {
    return std::max(map_.gait().run_speed * to_seconds(resolution_.stride), 2 * kShortestWalk);
}

std::vector<TimedMove> TimedMoves::ordinary(const TimedState& state) const {
    std::vector<TimedMove> moves;
    const bool walks_out = add_walks(state, moves);
    const bool links_out = add_links(state, moves);
    const bool jumps_out = !state.escaping() && add_long_jumps(state, moves);
    // Deep in a shelter, a wait gains nothing that a wait at its edge does not.
    if (!state.shelter || walks_out || links_out || jumps_out)
        moves.push_back({state.spot, resolution_.stride});
    return moves;
}

bool TimedMoves::add_walks(const TimedState& state, std::vector<TimedMove>& moves) const {
    const int surface = state.spot.surface;
    const double x = state.spot.x;
    const std::optional<int> stage = corridor_.stage_at(state.spot);
    // A spinner's top goes on for as far as its arms happen to reach.
    const Span floor = map_.spins(surface) ? Span{x, x}.grown(2 * stride_length())
                                           : map_[surface].within(kWalkInset);
    bool timed = false;
    for (const int way : {-1, 1}) {
        const auto is_ahead = [&](double place) { return (place - x) * way > kShortestWalk; };
        double limit = floor.end(way);
        if (!state.escaping() && stage && is_ahead(corridor_.stages[*stage].exit))
            limit = corridor_.stages[*stage].exit;
        if (!is_ahead(limit)) continue;

        const double next = x + way * std::min(stride_length(), std::abs(limit - x));
        const double stop = x + way * std::min(2 * stride_length(), std::abs(limit - x));
        const bool leaves_shelter = !state.shelter || !state.shelter->contains(stop);
        timed = timed || leaves_shelter;
        if (leaves_shelter || !state.waited)
            moves.push_back({{surface, next}, resolution_.stride, limit});
        // Up to the shelter's edge, to wait there.
        if (state.shelter && leaves_shelter && !state.waited) {
            const double edge = map_.place_in(surface, *state.shelter, stop);
            if (is_ahead(edge)) moves.push_back({{surface, edge}, resolution_.stride, edge});
        }
    }
    return timed;
}

bool TimedMoves::add_links(const TimedState& state, std::vector<TimedMove>& moves) const {
    const bool may_stray = state.escaping() || state.detour < kLongestDetour;
    bool timed = false;
    for (const Bundle& bundle : graph_.leaving(state.spot.surface)) {
        for (const auto& [start, id] : bundle.links) {
            const Link& link = graph_.links()[id];
            const Departure departure{graph_,     id,         state.body,
                                      state.spot, state.tick, stride_length() / 2};
            if (link.last_resort || (state.waited && !link.timed)) continue;
            const bool can_start = mode_of(link).can_start(departure);
            if (!can_start && !near_runway(departure)) continue;
            const Spot landing{link.to, link.landing_x};
            const std::optional<int> stage = corridor_.stage_at(landing);
            if (!stage && !may_stray) continue;
            timed = timed || link.timed;
            if (!can_start) continue;

            const double onward = stage ? corridor_.stages[*stage].exit : link.landing_x;
            const bool retry = resolution_.every_jump && state.waited && stage;
            for (const Traversal& traversal : mode_of(link).traversals(link, onward, retry, map_))
                moves.push_back({landing, link.ticks, {}, traversal});
        }
    }
    return timed;
}

/// A link suits the moment at which it was proven, with the weakest jump that would do. At full
/// strength a body can catch a platform that is on its way out, or one that it was never linked to.
bool TimedMoves::add_long_jumps(const TimedState& state, std::vector<TimedMove>& moves) const {
    const int surface = state.spot.surface;
    const double x = state.spot.x;
    const int last = std::min<int>(state.stage + 1, std::ssize(corridor_.stages) - 1);
    bool timed = false;
    for (int stage = state.detour > 0 ? state.stage : state.stage + 1; stage <= last; ++stage) {
        const Corridor::Stage& to = corridor_.stages[stage];
        if (state.detour == 0 && !state.last_moment && !map_.carrier(surface) &&
            !map_.carrier(to.surface))
            continue;
        const int way =
            sign(map_.position({to.surface, to.exit}, state.tick).x - state.body.position.x);
        const double edge = map_[surface].within(kWalkInset).end(way);
        const bool at_edge =
            std::abs(edge - x) < kEdgeRunUp && map_[surface].end(way) == SurfaceEnd::Open;
        // In a shelter that stays put, there is always time to walk to the edge.
        if (state.shelter && !map_.carrier(surface) && !at_edge) continue;
        timed = timed || at_edge;
        if (const auto jump = long_jump(state, at_edge && !state.last_moment ? edge : x, to))
            moves.push_back(*jump);
    }
    return timed;
}

std::optional<TimedMove> TimedMoves::long_jump(const TimedState& state, double takeoff,
                                               const Corridor::Stage& to) const {
    const Vec2 from = state.body.position + Vec2{takeoff - state.spot.x, 0};
    const Span landing = map_[to.surface].span().inset(kLongJumpInset);
    // Where the landing will be depends on the time in the air, and that on where it will be.
    Tick air = 2 * map_.gait().apex_ticks;
    const Move* move = nullptr;
    for (int round = 0; round < 2; ++round) {
        const Vec2 local = from - map_.offset(to.surface, state.tick + air);
        const double drop = map_[to.surface].at(local.x).y - local.y;
        move = &map_.jump_table().best(drop);
        const std::optional<Tick> arrival = move->arrival(drop);
        if (!arrival) return std::nullopt;
        air = *arrival;
    }
    const double carried = map_.offset(state.spot.surface, state.tick + 1).x -
                           map_.offset(state.spot.surface, state.tick).x;
    const double x = from.x + carried * air - map_.offset(to.surface, state.tick + air).x;
    const Span reached = Span{x, x}.grown(move->reach(air)).within(landing);
    if (reached.empty()) return std::nullopt;

    const Spot aim{to.surface, reached.clamp(to.exit)};
    const JumpExecutor jump({.technique = move->technique,
                             .start = state.spot.x,
                             .takeoff = takeoff,
                             .via = takeoff,
                             .aim = aim.x,
                             .air_time = air},
                            state.spot.surface, to.surface);
    return TimedMove{aim, air, {}, Traversal(jump)};
}

std::vector<TimedMove> TimedMoves::jumps(const TimedState& state) const {
    const int surface = state.spot.surface;
    const double x = state.spot.x;
    const Vec2 feet = state.body.position;
    const JumpTable& table = map_.jump_table();
    const Tick apex = map_.gait().apex_ticks;

    std::vector<Spot> aims{state.spot};
    for (const int way : {-1, 1}) {
        for (const double share : std::span(kJumpShares).first(resolution_.every_jump ? 2 : 1)) {
            const Spot aim{
                surface,
                map_[surface].span().inset(kLandingInset).clamp(x + way * share * table.reach(0))};
            if ((aim.x - x) * way > kLandingInset && aim != aims.back()) aims.push_back(aim);
        }
    }
    const std::vector<Spot> others =
        state.escaping() ? landings_near(feet, state.tick, map_) : std::vector<Spot>{};
    std::ranges::copy_if(others, std::back_inserter(aims), [&](Spot aim) {
        const Vec2 away = map_.position(aim, state.tick + 2 * apex) - feet;
        return aim.surface != surface && std::abs(away.x) < table.reach(away.y + kReachSlack);
    });

    std::vector<Technique> techniques = free_techniques(state.body, map_.gait());
    if (!resolution_.every_jump) techniques.resize(1);
    std::vector<TimedMove> moves;
    for (const Spot aim : aims) {
        for (const Technique& technique : techniques) {
            // Straight for it, or up first, to clear what is close.
            for (const Tick turn : {0, apex / 2}) {
                if (turn > 0 && (!resolution_.every_jump || aim == state.spot)) continue;
                const JumpExecutor jump({.technique = technique,
                                         .start = x,
                                         .takeoff = x,
                                         .via = x,
                                         .turn = turn,
                                         .aim = aim.x,
                                         .air_time = 2 * apex},
                                        surface, aim.surface);
                moves.push_back({aim, 2 * apex, {}, Traversal(jump)});
            }
        }
    }
    return moves;
}

TimedMoves::Result TimedMoves::make(const TimedMove& move, const TimedState& state,
                                    MovePredictor& predictor) const {
    if (move.traversal) return {move.traversal->predict(predictor, map_).harm};

    const Body& body = predictor.body();
    const auto shift = [&] { return map_.offset(state.spot.surface, predictor.now()).x; };
    Result result;
    for (Tick tick = 0; result.harm == Harm::None &&
                        (tick < move.ticks || (!body.supported() && tick < kLongestSlip));
         ++tick) {
        result.harm = predictor.step(
            move.walk_to ? steer(body, *move.walk_to + shift(), map_.gait()) : Buttons{});
        result.hindered = result.hindered || predictor.report().hit_wall || !body.supported();
        if (tick == result.safe_ticks && body.supported() && result.harm == Harm::None)
            ++result.safe_ticks;
    }
    const bool pushed = move.is_wait() && state.body.velocity.x == 0 &&
                        std::abs(body.position.x - shift() - state.spot.x) > kPushed;
    result.hindered = result.hindered || pushed;
    return result;
}

}  // namespace ledgehound
