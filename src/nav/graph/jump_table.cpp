#include "nav/graph/jump_table.hpp"

#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// A path that is still speeding up after this is taken to go on straight.
constexpr Tick kLongestPath = 20 * kTicksPerSecond;
/// Jumps are tried at about this many lengths of hold, at most.
constexpr Tick kMostStrengths = 26;
/// A fall is at its top speed within this, in tiles a tick, and is never timed as slower than the
/// other.
constexpr double kAtTopSpeed = 1e-9;
constexpr double kSlowestFall = 1e-3;
/// The empty level that moves are flown in reaches this far each way.
constexpr double kEmptyRoom = 1e5;
/// A trick after a drop or a short jump comes this long after the earliest that it could.
constexpr Tick kTrickDelay = 3;
/// Moves are tried easiest first, and a dash is harder to steer than one air jump but not two.
constexpr int kAirJumpCost = 2;
constexpr int kDashCost = 3;

Move fly_freely(const Technique& technique, const Gait& gait, Probe& probe) {
    Body body;
    body.velocity.x = gait.run_speed;
    body.coyote = technique.launch == Launch::Jump ? 1 : 0;
    body.air_jumps = gait.air_jumps;
    Technique presses = technique;
    if (technique.launch == Launch::Drop) presses.launch = Launch::WalkOff;

    Move move{technique, {{}}, 0};
    const Tick last_press = technique.last_press(gait);
    for (Tick air = 0; air < kLongestPath; ++air) {
        step(body, presses.buttons(air, gait) | Buttons{Button::Right}, gait, probe);
        if (body.position.y <= move.path.back().y) move.last_peak = air + 1;
        move.path.push_back(body.position);
        // From here on it is a straight line.
        if (air > last_press + 1 && move.path.size() > 2 &&
            body.position.y - move.path[air].y >=
                gait.max_fall_speed * kTickSeconds - kAtTopSpeed) {
            break;
        }
    }
    return move;
}

/// Adds to `plain` each useful timing of the dash and of air jumps, given when it peaks.
void add_tricks(const Technique& plain, Tick peak, const Gait& gait, std::vector<Technique>& all) {
    const bool dashes = gait.dash_speed > 0;
    const Tick apex = gait.apex_ticks;
    if (dashes) {
        for (const Tick when : {peak, peak + apex / 2}) all.emplace_back(plain).dash = when;
    }
    for (int jumps = 1; jumps <= gait.air_jumps; jumps = std::max(jumps + 1, gait.air_jumps)) {
        // At the peak for height; later for distance; later still to pass under something.
        for (const Tick delay : {0, apex / 2, apex * 9 / 10}) {
            Technique trick = plain;
            trick.air_jumps = jumps;
            trick.first_air_jump = peak + delay;
            all.push_back(trick);
            if (!dashes) continue;
            all.emplace_back(trick).dash =
                trick.last_press(gait) + to_ticks(gait.air_jump_speed / gait.gravity);
            trick.dash = peak;
            trick.first_air_jump += gait.dash_ticks + 1;
            all.push_back(trick);
        }
    }
}

std::vector<Technique> techniques(Launch launch, const Gait& gait) {
    if (launch != Launch::Jump) {
        std::vector<Technique> all{{launch}};
        // Straight off the edge, a dash crosses a gap with no headroom at all.
        if (gait.dash_speed > 0 && launch == Launch::WalkOff)
            all.push_back({.launch = launch, .dash = 0});
        add_tricks({launch}, gait.coyote_ticks + kTrickDelay, gait, all);
        return all;
    }
    std::vector<Technique> all;
    const Tick apex = gait.apex_ticks;
    for (Tick hold = 1; hold < apex; hold += 1 + apex / kMostStrengths)
        all.push_back({launch, hold});
    const Technique full{launch, gait.apex_gravity_scale < 1 ? apex * 3 / 2 : apex + 1};
    all.push_back(full);
    add_tricks(full, apex + 1, gait, all);
    add_tricks({launch, apex / 4 + 1}, apex / 2 + kTrickDelay, gait, all);
    return all;
}

}  // namespace

std::optional<Tick> Move::arrival(double dy) const {
    if (dy < -rise()) return std::nullopt;
    const auto at = std::lower_bound(path.begin() + last_peak, path.end(), dy,
                                     [](Vec2 point, double y) { return point.y < y; });
    if (at != path.end()) return static_cast<Tick>(at - path.begin());
    const double fall = std::max(path.back().y - path[path.size() - 2].y, kSlowestFall);
    return static_cast<Tick>(std::ssize(path) + (dy - path.back().y) / fall);
}

Tick Move::clearing(double dy) const {
    Tick tick = 0;
    while (tick < last_peak && path[tick].y > dy) ++tick;
    return tick;
}

double Move::reach(Tick tick) const {
    const auto last = static_cast<Tick>(path.size() - 1);
    if (tick <= last) return path[tick].x;
    return path[last].x + (path[last].x - path[last - 1].x) * (tick - last);
}

JumpTable::JumpTable(const Gait& gait) : coyote_reach_(gait.run_speed * gait.coyote_time) {
    Level nothing;
    nothing.bounds = Box{}.grown(kEmptyRoom);
    const Terrain empty(nothing);
    Probe probe(empty);
    for (const Launch launch : {Launch::Jump, Launch::Drop, Launch::WalkOff}) {
        std::vector<Move>& moves = moves_[static_cast<int>(launch)];
        for (const Technique& technique : techniques(launch, gait)) {
            moves.push_back(fly_freely(technique, gait, probe));
            rise_ = std::max(rise_, moves.back().rise());
            longest_ = std::max(longest_, moves.back().arrival(0).value_or(0));
        }
        std::ranges::stable_sort(moves, {}, [](const Move& move) {
            return move.technique.air_jumps * kAirJumpCost +
                   (move.technique.dash == kNever ? 0 : kDashCost);
        });
    }
    const Tick full = gait.apex_ticks;
    std::ranges::copy_if(moves(Launch::Jump), std::back_inserter(strong_),
                         [&](const Move& move) { return move.technique.hold >= full; });
}

const Move& JumpTable::best(double dy) const {
    return *std::ranges::max_element(strong_, {}, [&](const Move& move) {
        const auto tick = move.arrival(dy);
        return std::pair(tick ? move.reach(*tick) : -1, move.rise());
    });
}

double JumpTable::reach(double dy) const {
    const Move& move = best(dy);
    const auto tick = move.arrival(dy);
    return tick ? move.reach(*tick) + coyote_reach_ : -1;
}

}  // namespace ledgehound
