#include "nav/bake/crossing.hpp"

namespace ledgehound {
namespace {

/// How far outside a ledge a body passes it.
constexpr double kGateMargin = 0.12;
/// Along a wide one-way there is a way through about this often.
constexpr double kThroughSpacing = 4;
constexpr double kScanSpacing = 0.4;
/// At most this many sites are tried through one one-way, along a whole surface, and as drops along
/// it.
constexpr int kMostThrough = 16;
constexpr int kMostScanned = 60;
constexpr int kMostScannedDrops = 12;
/// Sites nearer than this are the same, and a landing this near to a surface's end is at it.
constexpr double kSameSite = 0.05;
constexpr double kAtEnd = 0.1;
/// A way up through a one-way keeps this far inside it.
constexpr double kThroughInset = 0.2;
/// A jump over a lip takes off this much earlier than would just clear it.
constexpr double kLipRoom = 0.4;
/// Between things that move, a jump is taken to leave after this and to last this many rises,
constexpr Tick kTypicalRunUp = kTicksPerSecond / 10;
constexpr double kTypicalFlight = 1.3;
/// and so estimates of its reach are this far out.
constexpr double kMovingSlack = 1.5;

/// A gate is kept up to this many of the longest jump from a site, which allows for a conveyor.
constexpr double kGateRange = 2;
constexpr std::size_t kMostGates = 2;
/// On a slope the nearest point may be too high, and one this much farther not.
constexpr double kSlopeProbe = 2;
/// A coyote jump keeps this much of its time in hand.
constexpr Tick kCoyoteReserve = 2;

/// Evenly spread points in `span`, `spacing` or less apart: its middle alone if it is narrow.
std::vector<double> points_in(Span span, double spacing, int most) {
    std::vector<double> points;
    const int count = std::clamp(static_cast<int>(std::ceil(span.size() / spacing)), 1, most);
    for (int i = 0; i < count && !span.empty(); ++i) {
        points.push_back(span.low + span.size() * (i + 0.5) / count);
    }
    return points;
}

}  // namespace

Crossing::Crossing(const SurfaceMap& map, int from, LinkCandidate to, Tick tick)
    : map_(map),
      from_(from),
      to_(to.surface),
      shift_(map.offset(to_, tick + to_ticks(kTypicalFlight * map.gait().time_to_apex)) -
             map.offset(from, tick + kTypicalRunUp)),
      landing_(to.landing.moved(shift_.x)),
      moves_(map.carrier(from) || map.carrier(to_)),
      slack_(moves_ ? kMovingSlack : map.gait().corner_correction),
      carried_(map.conveyor(from)) {}

double Crossing::drop(const Site& site, double x) const {
    return target().at(aim_for(x)).y + shift_.y - source().at(site.x).y;
}

bool Crossing::in_range(const Site& site) const {
    const double nearest = landing_.clamp(site.x);
    const std::array<double, 5> landings{nearest, landing_.clamp(nearest - kSlopeProbe),
                                         landing_.clamp(nearest + kSlopeProbe), landing_.low,
                                         landing_.high};
    return std::ranges::any_of(landings, [&](double x) {
        const double reach = map_.jump_table().reach(drop(site, x) + (moves_ ? slack_ : 0));
        const double drift = std::abs(carried_) * reach / std::max(map_.gait().run_speed, 1.0);
        return reach >= 0 && std::abs(x - site.x) <= reach + drift + slack_;
    });
}

std::vector<double> Crossing::gates(const Site& site) const {
    const bool climbing = drop(site, landing_.clamp(site.x)) < 0;
    const Surface& upper = climbing ? target() : source();
    const double shift = climbing ? shift_.x : 0;
    std::vector<double> gates;
    if (upper.is_hold()) return gates;
    for (const int side : {-1, 1}) {
        if (upper.end(side) == SurfaceEnd::Wall || (!climbing && site.side != 0)) continue;
        gates.push_back(upper.span().end(side) + shift + side * kGateMargin);
    }
    if (climbing) {
        for (const Span hole : upper.drops)
            gates.push_back(hole.moved(shift).inset(kThroughInset).clamp(site.x));
    }
    const double limit = kGateRange * std::max(farthest(), map_.jump_table().reach(0));
    std::erase_if(gates, [&](double x) { return std::abs(x - site.x) > limit; });
    std::ranges::sort(gates, {}, [&](double x) { return std::abs(x - site.x); });
    gates.resize(std::min(gates.size(), kMostGates));
    return gates;
}

double Crossing::farthest() const {
    const double lowest = map_.range(to_).max.y - map_.range(from_).min.y;
    return map_.jump_table().reach(lowest + shift_.y) + slack_;
}

bool Crossing::has_ledge() const {
    const Span near = landing_.grown(map_.gait().width);
    const auto is_ledge = [&](int side) {
        return target().end(side) == SurfaceEnd::Open && near.contains(target().span().end(side));
    };
    return !target().is_hold() && !map_.carrier(to_) && (is_ledge(-1) || is_ledge(1));
}

Box Crossing::surroundings() const {
    const Gait& gait = map_.gait();
    const double jump = std::max(by_hands().farthest(), map_.jump_table().reach(0));
    const double run_up = 2 * gait.runway();
    const Span x = landing_.grown((kGateRange + 1) * jump + run_up + gait.width);
    const Box both = map_.range(from_).joined(map_.range(to_));
    return {{x.low, both.min.y}, {x.high, both.max.y}};
}

void Crossing::add(std::vector<Site>& sites, Site site) const {
    const bool known = std::ranges::any_of(sites, [&](const Site& other) {
        return other.launch == site.launch && other.side == site.side &&
               std::abs(other.x - site.x) < kSameSite;
    });
    if (!known && in_range(site)) sites.push_back(site);
}

void Crossing::add_jump(std::vector<Site>& sites, double x) const {
    add(sites, {Launch::Jump, source().span().inset(kTakeoffInset).clamp(x)});
}

/// Jumps that come in over one end of the landing: from where the arc just tops it, and from close.
void Crossing::add_edge_jumps(std::vector<Site>& sites, int side) const {
    const double lip = landing_.end(side);
    const bool walled = target().end(side) == SurfaceEnd::Wall &&
                        std::abs(aim_for(lip) - target().span().end(side)) < kAtEnd;
    if (walled) return;
    const double dy = drop({Launch::Jump, lip}, lip);
    const Move& move = map_.jump_table().best(dy);
    const double run = dy < 0 ? move.reach(move.clearing(dy)) : 0;
    add_jump(sites, lip + side * (run + kLipRoom));
    add_jump(sites, lip + side * kGateMargin);
}

/// There is no run-up on a hold, so only the place nearest to the landing is worth trying.
std::vector<Site> Crossing::hold_sites() const {
    const Span span = source().span();
    const double x = span.clamp(landing_.clamp(span.middle()));
    std::vector<Site> sites;
    for (const int side : {-1, 1}) {
        if (source().grip == Grip::Ladder && (landing_.end(side) - span.end(side)) * side > 0)
            add(sites, {Launch::WalkOff, span.end(side) + side * map_.gait().width, side});
    }
    add(sites, {Launch::Drop, x});
    if (source().normal.y <= std::abs(source().normal.x)) add(sites, {Launch::Jump, x});
    return sites;
}

std::vector<Site> Crossing::key_sites() const {
    const Gait& gait = map_.gait();
    const Span span = source().span();
    std::vector<Site> sites;
    if (source().is_hold()) return hold_sites();
    for (const int side : {-1, 1}) {
        if (source().end(side) == SurfaceEnd::Open && !map_.spins(from_)) {
            add(sites, {Launch::WalkOff, span.end(side), side});
        }
    }
    for (const Span hole : source().drops) {
        const Span inside = hole.inset(kTakeoffInset);
        for (const double x : points_in(inside.within(landing_), kThroughSpacing, kMostThrough)) {
            add(sites, {Launch::Drop, x});
        }
        add(sites, {Launch::Drop, inside.clamp(landing_.middle())});
    }
    for (const Span hole : target().drops) {
        const Span below = hole.moved(shift_.x).within(span).within(landing_);
        for (const double x : points_in(below, kThroughSpacing, kMostThrough)) add_jump(sites, x);
    }
    if (target().grip == Grip::Ladder) add_jump(sites, landing_.middle());
    for (const int side : {-1, 1}) add_edge_jumps(sites, side);
    for (const int side : {-1, 1}) {
        if (source().end(side) != SurfaceEnd::Wall) add_jump(sites, span.end(side));
    }
    const Vec2 middle = target().at(aim_for(landing_.middle())) + shift_;
    add_jump(sites, source().nearest(middle).x);

    const double overrun = gait.run_speed * to_seconds(gait.coyote_ticks - kCoyoteReserve);
    for (const int side : {-1, 1}) {
        const bool beyond = (landing_.end(side) - span.end(side)) * side > 0;
        if (overrun > 0 && beyond && source().end(side) == SurfaceEnd::Open) {
            add(sites, {Launch::Jump, span.end(side) + side * overrun, side});
        }
    }
    return sites;
}

std::vector<Site> Crossing::all_sites() const {
    std::vector<Site> sites = key_sites();
    if (source().is_hold()) return sites;
    const Span near = landing_.grown(farthest());
    for (const double x : points_in(near.within(source().span()), kScanSpacing, kMostScanned)) {
        add_jump(sites, x);
    }
    for (const Span hole : source().drops) {
        for (const double x : points_in(hole.within(near), 2 * kScanSpacing, kMostScannedDrops)) {
            add(sites, {Launch::Drop, x});
        }
    }
    return sites;
}

}  // namespace ledgehound
