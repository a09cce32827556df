#include "movement/depenetration.hpp"

#include <array>

#include "movement/mover.hpp"

namespace ledgehound {
namespace {

/// Half the size of the smallest body, so that a search steps over no room that would hold one.
constexpr double kSearchStep = 0.05;
/// A point this far into the ground, beyond what a slope explains, was meant to be on it.
constexpr double kPlacingError = 0.1;
/// The search for room diagonally takes at most this many steps each way, however large the body.
constexpr int kMostDiagonalSteps = 32;

constexpr double kDiagonal = 0.7071;
/// In order of preference: up onto a piece, then aside, then down.
constexpr std::array<Vec2, 8> kEscapeDirections{{{0, -1},
                                                 {-1, 0},
                                                 {1, 0},
                                                 {-kDiagonal, -kDiagonal},
                                                 {kDiagonal, -kDiagonal},
                                                 {0, 1},
                                                 {-kDiagonal, kDiagonal},
                                                 {kDiagonal, kDiagonal}}};

/// A solid that an escape must not cross, and the part of the body that it stops.
struct Barrier {
    int mechanism = kFixed;
    Box stops;
};

/// Where a body placed at `box` can go.
class Placement {
public:
    Placement(const Box& box, Probe& probe) : box_(box), probe_(probe) {}

    bool has_room(Vec2 move) { return !probe_.overlaps(box_.moved(move), Material::Solid); }
    /// Whether it has room there, on the same side of every solid as its middle is now.
    bool can_reach(Vec2 move) {
        return has_room(move) &&
               !probe_.ray(box_.centre(), box_.centre() + move, {Material::Solid});
    }

    /// Straight up, aside or down if that is near; else diagonally, as out of a corner; else, with
    /// no room about, up however far it takes.
    std::optional<Vec2> way_out() {
        const Vec2 size = box_.size();
        const Box& bounds = probe_.terrain().bounds();
        if (size.x > bounds.size().x) return std::nullopt;
        double away = kSearchStep;
        for (; away <= std::max(size.x, size.y); away += kSearchStep) {
            const double aside = std::min(away, size.x);
            for (const Vec2 move :
                 {Vec2{0, -away}, Vec2{-aside, 0}, Vec2{aside, 0}, Vec2{0, aside}}) {
                if (can_reach(move)) return move;
            }
        }
        if (const auto move = nearest_diagonal()) return move;
        for (away = kSearchStep; !has_room({0, -away});) away += kSearchStep;
        return Vec2{0, -away};
    }

private:
    std::optional<Vec2> nearest_diagonal() {
        const Vec2 size = box_.size();
        const double step = std::max(kSearchStep, std::max(size.x, size.y) / kMostDiagonalSteps);
        std::optional<Vec2> nearest;
        for (double y = step; y <= size.y; y += step) {
            for (double x = step; x <= size.x; x += step) {
                if (nearest && length({x, y}) >= length(*nearest)) break;
                for (const Vec2 move : {Vec2{x, y}, Vec2{-x, y}, Vec2{x, -y}, Vec2{-x, -y}}) {
                    if (can_reach(move)) nearest = move;
                }
            }
        }
        return nearest;
    }

    Box box_;
    Probe& probe_;
};

}  // namespace

double next_escape(double distance) {
    return distance + std::min(distance / 2, kSearchStep);
}

bool squeeze_out(Body& body, const Gait& gait, Probe& probe) {
    const Box box = gait.box(body.position);
    const double farthest = kGraze + std::max(gait.width, gait.height);
    double reach = kGraze;
    std::vector<Barrier> barriers{{kFixed, box}};
    for (const int id : probe.mechanisms(box.grown(farthest))) {
        const Piece& piece = probe.terrain().mechanisms()[id].piece();
        if (piece.material != Material::Solid || !probe.shows(id)) continue;
        if (!probe.overlaps_mechanism(id, box)) {
            barriers.push_back({id, box});
        } else if (probe.stays(id)) {
            barriers.push_back({id, box.grown(-most_penetration(gait))});
        } else {
            reach = farthest;  // It appeared round the body, which may leave it by any side.
        }
    }

    for (double distance = kFirstEscape; distance <= reach; distance = next_escape(distance)) {
        for (const Vec2 direction : kEscapeDirections) {
            const Vec2 move = direction * distance;
            const auto in_the_way = [&](const Barrier& barrier) {
                return probe.sweep(barrier.stops, move, {.only = barrier.mechanism}).has_value();
            };
            if (probe.overlaps(box.moved(move), Material::Solid) ||
                std::ranges::any_of(barriers, in_the_way)) {
                continue;
            }
            body.position += move;
            return true;
        }
    }
    return false;
}

void lift_out(Body& body, const Gait& gait, Probe& probe) {
    StepReport ignored;
    Mover mover(body, gait, probe, ignored);
    const Vec2 asked = body.position;
    Placement placement(mover.box(), probe);

    // Feet on a slope leave a corner of the box this deep in it.
    const double buried = gait.width / 2 * gait.steepest + kPlacingError;
    const bool clear = placement.has_room({});
    for (double lift = 0; lift < 2 * buried; lift = std::max(2 * lift, kLeastSnap)) {
        const Vec2 up = kUp * std::min(lift, buried);
        body.position.y = asked.y + up.y;
        if (clear && probe.sweep(gait.box(asked), up, {})) break;
        if (placement.can_reach(up) && mover.settle(asked.y - body.position.y + kLeastSnap)) return;
    }
    body.position = asked;
    if (clear) return;
    if (const auto move = placement.way_out()) {
        body.position += *move;
        mover.settle(kSearchStep);
    }
}

}  // namespace ledgehound
