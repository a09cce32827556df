#include "nav/graph/shelter.hpp"

#include "physics/probe.hpp"

namespace ledgehound {
namespace {

/// Surfaces are tested in lengths of this, in tiles.
constexpr double kShelterStep = 0.125;
/// Feet this near to a one-way can be picked up by it.
constexpr double kSoleDepth = 0.02;
/// Feet this near to a spring or a belt can be moved by it.
constexpr double kTreadDepth = 0.05;
constexpr double kEndless = 1e9;

/// Calls `meets(from, move)` for each straight part of the piece's path, until it returns true.
template <typename Meets>
bool any_leg(const Piece& piece, Meets meets) {
    if (!piece.move) return meets(Vec2{}, Vec2{});
    Vec2 from;
    return std::ranges::any_of(piece.move->by, [&](Vec2 to) {
        const Vec2 start = std::exchange(from, to);
        return meets(start, to - start);
    });
}

bool spinner_reaches(const Mechanism& spinner, const Box& box) {
    const Vec2 hub = spinner.pose(0).hub;
    return any_leg(spinner.piece(), [&](Vec2 from, Vec2 move) {
        return length(box.gap(Box::spanning(hub + from, hub + from + move))) < spinner.radius();
    });
}

bool reaches(const Mechanism& mechanism, const Box& room, const Box& feet) {
    const Piece& piece = mechanism.piece();
    const Box box = piece.material == Material::OneWay   ? feet.grown({0, kSoleDepth})
                    : piece.material == Material::Spikes ? room.grown(kSpikeClearance)
                                                         : room;
    // A spring or a belt acts only on what stands on it.
    if (mechanism.permanent()) {
        return std::ranges::any_of(mechanism.edges(), [&](const Edge& edge) {
            return edge.normal.y < 0 && overlaps(feet.grown({0, kTreadDepth}), edge);
        });
    }
    if (!mechanism.range().overlaps(box)) return false;
    if (piece.spin != 0) return spinner_reaches(mechanism, box);
    // Seen from the piece, it is the box that moves.
    return any_leg(piece, [&](Vec2 from, Vec2 move) {
        const Box start = box.moved(-from);
        return contains(piece.polygon, start.centre()) ||
               std::ranges::any_of(mechanism.edges(), [&](const Edge& edge) {
                   return !overlap_during(start, -move, edge).within({0, 1}).empty();
               });
    });
}

template <typename Counts>
bool any_reaches(const Terrain& terrain, const Box& room, const Box& feet, Counts counts) {
    bool reached = false;
    terrain.mechanism_index().visit(room, [&](int id) {
        reached = reached || (counts(id) && reaches(terrain.mechanisms()[id], room, feet));
    });
    return reached;
}

/// Whether a rider is ever carried into the fixed terrain, or within reach of another mechanism.
bool ride_is_exposed(const Terrain& terrain, int carrier, const Box& room, const Box& feet) {
    Probe fixed(terrain);
    return any_leg(terrain.mechanisms()[carrier].piece(), [&](Vec2 from, Vec2 move) {
        const auto swept = [&](const Box& box) {
            return box.moved(from).joined(box.moved(from + move));
        };
        return fixed.crosses(room.moved(from), move, Material::Solid) ||
               fixed.crosses(room.moved(from).grown(kSpikeClearance), move, Material::Spikes) ||
               any_reaches(terrain, swept(room), swept(feet),
                           [&](int id) { return id != carrier; });
    });
}

/// The x along a surface that stays put which any dynamic piece comes near.
Spans near_dynamic(const Terrain& terrain, const Gait& gait, const Surface& surface) {
    const Box room = gait.room(bounds_of(surface.points));
    Spans near;
    terrain.mechanism_index().visit(room, [&](int id) {
        const Mechanism& mechanism = terrain.mechanisms()[id];
        const Span x = mechanism.range().x_span();
        if (is_dynamic(mechanism.piece())) add(near, x.grown(gait.width).within(surface.span()));
    });
    return near;
}

}  // namespace

bool is_dynamic(const Piece& piece) {
    return piece.moves() || piece.propels() || piece.crumble ||
           (piece.blink && to_ticks(piece.blink->off) > 0);
}

bool is_exposed(const Terrain& terrain, const Box& room, const Box& feet) {
    return any_reaches(terrain, room, feet,
                       [&](int id) { return is_dynamic(terrain.mechanisms()[id].piece()); });
}

Spans find_shelters(const Terrain& terrain, const Gait& gait, const Surface& surface) {
    const Piece* own =
        surface.mechanism == kFixed ? nullptr : &terrain.mechanisms()[surface.mechanism].piece();
    if (own &&
        (own->spin != 0 || own->crumble || own->propels() || (own->blink && is_dynamic(*own))))
        return {};
    if (surface.is_hold()) {
        // A body anywhere up to the next hold counts as at this one.
        const Box line = bounds_of(surface.points).grown(kHoldSpacing / 2);
        const bool exposed = is_exposed(terrain, gait.room(line), line.grown({gait.width / 2, 0}));
        return exposed ? Spans{} : Spans{{-kEndless, kEndless}};
    }
    const bool rides = own && own->move;

    const Span whole = surface.span();
    Spans shelters{{-kEndless, kEndless}};
    for (const Span part : rides ? Spans{whole} : near_dynamic(terrain, gait, surface)) {
        for (double x = part.low; x < part.high; x += kShelterStep) {
            const Span step{x, std::min(x + kShelterStep, part.high)};
            const Box line = Box::spanning(surface.at(step.low), surface.at(step.high));
            const Box room = gait.room(line);
            const Box feet = line.grown({gait.width / 2, 0});
            if (rides ? ride_is_exposed(terrain, surface.mechanism, room, feet)
                      : is_exposed(terrain, room, feet)) {
                subtract(shelters, {step.low <= whole.low ? -kEndless : step.low,
                                    step.high >= whole.high ? kEndless : step.high + kSlop});
            }
        }
    }
    std::erase_if(shelters, [&](Span x) {
        return x.within(whole).size() < std::min(kShelterStep / 2, whole.size());
    });
    return shelters;
}

}  // namespace ledgehound
