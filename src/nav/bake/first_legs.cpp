#include "nav/bake/first_legs.hpp"

#include "nav/bake/crossing.hpp"
#include "nav/bake/rebound_aims.hpp"

namespace ledgehound {
namespace {

/// A first jump is made from these shares of the longest before its wall or spring.
constexpr std::array kApproachShares{0.45, 0.1, 0.85};
/// An edge lower than this is a step, and one that leans more than this is no wall.
constexpr double kLowestWall = 0.3;
constexpr double kLeastWallNormal = 0.85;
/// First legs that take off nearer than this, the same way, are one.
constexpr double kSameTakeoff = 0.5;
/// A walk on to a spring starts this far from it.
constexpr double kSpringRunUp = 0.4;
/// A run-up is this much longer than it takes to reach full speed.
constexpr double kSpareRunUp = 0.15;

class FirstLegs {
public:
    FirstLegs(int from, const SurfaceMap& map)
        : source_(map[from]), gait_(map.gait()), table_(map.jump_table()) {}

    /// At something whose near side is at `x` and whose foot is at `y`, going `way`.
    void approach(double x, double y, int way, double aim) {
        const Span room = source_.span().inset(kTakeoffInset);
        const double reach = table_.reach(y - source_.at(x).y);
        if (reach < 0 || (x - room.end(-way)) * way < 0 || (x - room.end(way)) * way > reach)
            return;
        for (const double share : kApproachShares) {
            const double takeoff = room.clamp(x - way * share * table_.reach(0));
            add({Launch::Jump, gait_.apex_ticks + 1}, takeoff, way, aim);
            if (!table_.best(0).technique.plain()) add(table_.best(0).technique, takeoff, way, aim);
        }
        if (source_.end(way) == SurfaceEnd::Open && (x - room.end(way)) * way > 0)
            add({Launch::WalkOff}, source_.span().end(way), way, aim);
    }

    /// For what is below: off either end and back, or through a one-way.
    void descend(double aim) {
        for (const int way : {-1, 1}) {
            if (source_.end(way) == SurfaceEnd::Open)
                add({Launch::WalkOff}, source_.span().end(way), way, aim);
        }
        for (const Span hole : source_.drops)
            add({Launch::Drop}, hole.inset(kTakeoffInset).clamp(aim), 0, aim);
    }

    /// On to a spring that is flush with the surface.
    void walk_on(const Box& spring, int way, double aim) {
        const double start = (way > 0 ? spring.min.x : spring.max.x) - way * kSpringRunUp;
        if (!source_.is_hold() && source_.span().contains(start) &&
            std::abs(source_.at(start).y - spring.min.y) <= gait_.step_height + kSlop)
            legs.push_back(
                {.technique = {Launch::WalkOff}, .start = start, .takeoff = aim, .aim = aim});
    }

    std::vector<Manoeuvre> legs;

private:
    void add(const Technique& technique, double takeoff, int way, double aim) {
        const bool known = std::ranges::any_of(legs, [&](const Manoeuvre& leg) {
            return leg.technique == technique && std::abs(leg.takeoff - takeoff) < kSameTakeoff &&
                   (leg.aim == aim || (std::abs(aim - takeoff) > kFarOff / 2 &&
                                       std::abs(leg.aim - aim) < kFarOff / 2));
        });
        if (known) return;
        const double back = source_.is_hold() ? 0 : gait_.runway() + kSpareRunUp;
        const double start = source_.span().inset(kTakeoffInset).clamp(takeoff - way * back);
        legs.push_back({.technique = technique, .start = start, .takeoff = takeoff, .aim = aim});
    }

    const Surface& source_;
    const Gait& gait_;
    const JumpTable& table_;
};

}  // namespace

std::vector<Manoeuvre> first_legs(int from, const Box& range, const SurfaceMap& map, Probe& probe) {
    const Gait& gait = map.gait();
    FirstLegs first(from, map);
    for (const int id : springs_in(range, map.terrain())) {
        const Box& spring = map.terrain().mechanisms()[id].range();
        for (const int way : {-1, 1}) {
            const double near = way > 0 ? spring.min.x : spring.max.x;
            const double aim = on_spring(id, near, map);
            first.walk_on(spring, way, aim);
            first.approach(near, spring.min.y, way, aim);
            first.approach(near, spring.min.y, way, past_spring(id, way, map));
            if (spring.min.y > map.range(from).max.y + gait.height) first.descend(aim);
        }
    }
    for (const Edge& wall : gait.wall_jump ? probe.edges(range) : std::vector<Edge>{}) {
        const Box box = wall.bounds();
        if (wall.material != Material::Solid || std::abs(wall.normal.x) < kLeastWallNormal ||
            box.size().y < kLowestWall)
            continue;
        const int way = -sign(wall.normal.x);
        const double x = box.centre().x - way * gait.width / 2;
        first.approach(x, std::min(box.max.y + gait.height, range.max.y), way, x + way * kFarOff);
    }
    return std::move(first.legs);
}

}  // namespace ledgehound
