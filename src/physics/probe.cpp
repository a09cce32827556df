#include "physics/probe.hpp"

#include <cassert>

namespace ledgehound {
namespace {

/// Enough for the moving pieces around one body, at two ticks running.
constexpr std::size_t kPlacements = 32;

/// Rays take every edge to be this much longer, so that none slips through a corner between two.
constexpr double kEdgeExtension = kSlop / 10;

bool crosses_edge(const Box& box, Vec2 move, const Edge& edge) {
    // Shrunk by less than would count, which spares the floor underfoot the full test.
    return edge.bounds().overlaps(box.swept(move).grown(-kSlop / 2)) &&
           !overlap_during(box, move, edge).within({0, 1}).empty();
}

bool crosses_any(const Box& box, Vec2 move, const std::vector<Edge>& edges) {
    return std::ranges::any_of(edges,
                               [&](const Edge& edge) { return crosses_edge(box, move, edge); });
}

bool passes(const Filter& filter, const Edge& edge) {
    return edge.material != Material::Spikes && edge.mechanism != filter.except &&
           (filter.only == Filter::kNone || edge.mechanism == filter.only);
}

}  // namespace

Probe::Probe(const Terrain& terrain, const Switches& switches, Tick tick)
    : terrain_(&terrain), switches_(&switches), tick_(tick) {}

void Probe::set_phase(double phase) {
    assert(0 <= phase && phase <= 1);
    phase_ = phase;
}

void Probe::suppose(std::vector<int> mechanisms) {
    assert(!switches_ && "only a supposed terrain takes suppositions");
    supposed_ = std::move(mechanisms);
}

bool Probe::present(int mechanism, Tick tick) const {
    if (switches_) return switches_->present(mechanism, tick);
    return std::ranges::find(supposed_, mechanism) != supposed_.end() ||
           terrain_->mechanisms()[mechanism].permanent();
}

const std::vector<Edge>& Probe::placed_edges(int id, double time) {
    const Mechanism& mechanism = terrain_->mechanisms()[id];
    if (!mechanism.piece().moves()) return mechanism.edges();

    placements_.resize(kPlacements);
    Placement& placement = placements_[(2 * id + (tick_ & 1)) % kPlacements];
    if (placement.mechanism == id && placement.time == time) return placement.edges;
    placement.mechanism = id;
    placement.time = time;
    placement.edges = mechanism.edges();
    const Pose pose = mechanism.pose(time);
    for (Edge& edge : placement.edges) {
        edge.a = pose.to_world(edge.a);
        edge.b = pose.to_world(edge.b);
        if (pose.angle != 0) edge = make_edge(edge.a, edge.b, edge.material, id);
    }
    return placement.edges;
}

template <typename Visit>
void Probe::visit_edges(const Box& region, const BoxGrid& fixed, Visit visit) {
    // The margin is for rays, which lengthen an edge a little.
    const Box near = region.grown(kSlop);
    const auto offer = [&](const Edge& edge) {
        if (edge.bounds().overlaps(near)) visit(edge);
    };
    fixed.visit(region, [&](int id) { offer(terrain_->edges()[id]); });
    if (near.min.x <= terrain_->bounds().min.x) offer(terrain_->walls()[0]);
    if (near.max.x >= terrain_->bounds().max.x) offer(terrain_->walls()[1]);
    if (terrain_->mechanisms().empty()) return;
    terrain_->mechanism_index().visit(region, [&](int id) {
        if (shows(id)) std::ranges::for_each(placed_edges(id, time()), offer);
    });
}

std::vector<Edge> Probe::edges(const Box& region) {
    note(region);
    std::vector<Edge> found;
    visit_edges(region, terrain_->edge_index(), [&](const Edge& edge) { found.push_back(edge); });
    return found;
}

std::vector<int> Probe::mechanisms(const Box& region) {
    std::vector<int> near;
    visit_mechanisms(region, [&](int id) { near.push_back(id); });
    return near;
}

bool Probe::has_mechanisms(const Box& region) {
    return has_mechanisms(region, [](int /*id*/) { return true; });
}

Tick Probe::longest_cycle(const Box& region) {
    Tick cycle = 0;
    for (const int id : mechanisms(region))
        cycle = std::max(cycle, terrain_->mechanisms()[id].period());
    return cycle;
}

// The queries that every step makes are flattened: with this many callers the compiler would leave
// the grid's lookups out of line.
[[gnu::flatten]] std::optional<Contact> Probe::search_sweep(const Box& box, Vec2 move,
                                                            const Filter& filter, Box& clear) {
    const Box swept = box.swept(move);
    std::optional<Contact> first;
    const auto meet = [&](const Edge& edge) {
        const bool faces = dot(move, edge.normal) < 0;
        if (!faces || !edge.bounds().overlaps(swept) || !passes(filter, edge)) return;
        const auto contact = ledgehound::sweep(box, move, edge);
        if (!contact || (first && first->order <= contact->order)) return;
        const bool holds = -contact->normal.y >= filter.one_way_lift && edge.normal.y < 0;
        if (edge.material == Material::Solid || holds) first = contact;
    };
    // One mechanism's edges take no search.
    if (filter.only >= 0) {
        if (shows(filter.only)) std::ranges::for_each(placed_edges(filter.only, time()), meet);
        return first;
    }

    const BoxGrid& fixed = move.y == 0 ? terrain_->side_index() : terrain_->edge_index();
    const auto cell = fixed.prefetch_hints(swept);
    const Edge* last = nullptr;
    visit_edges(swept, fixed, [&](const Edge& edge) {
        last = &edge;
        meet(edge);
    });
    clearance().prefetch_hints = extended(cell, last);
    if (!last) {
        clear = fixed.room_around(swept).within(terrain_->mechanism_index().room_around(swept));
        clear.min.x = std::max(clear.min.x, terrain_->bounds().min.x + 2 * kSlop);
        clear.max.x = std::min(clear.max.x, terrain_->bounds().max.x - 2 * kSlop);
    }
    return first;
}

std::optional<RayHit> Probe::ray(Vec2 from, Vec2 to, std::initializer_list<Material> materials) {
    note(Box::spanning(from, to));
    std::optional<RayHit> hit;
    double nearest = std::numeric_limits<double>::infinity();
    visit_edges(Box::spanning(from, to), terrain_->edge_index(), [&](const Edge& edge) {
        const bool solid_side = edge.material != Material::OneWay || edge.normal.y < 0;
        if (dot(to - from, edge.normal) >= 0 || !solid_side ||
            std::ranges::find(materials, edge.material) == materials.end()) {
            return;
        }
        const Vec2 extra = Vec2{-edge.normal.y, edge.normal.x} * kEdgeExtension;
        const auto t = crossing(from, to, edge.a - extra, edge.b + extra);
        if (t && *t < nearest) {
            nearest = *t;
            hit = {lerp(from, to, *t), edge.normal, edge.material, edge.mechanism};
        }
    });
    return hit;
}

[[gnu::flatten]] bool Probe::crosses(const Box& box, Vec2 move, Material material) {
    const Box swept = box.swept(move);
    note(swept);
    bool crossed = false;
    visit_edges(swept, terrain_->edge_index(), [&](const Edge& edge) {
        crossed = crossed || (edge.material == material && crosses_edge(box, move, edge));
    });
    return crossed;
}

bool Probe::overlaps(const Box& box, Material material) {
    return crosses(box, {}, material) || inside(box.centre(), material);
}

bool Probe::inside(Vec2 point, Material material) {
    const Box& bounds = terrain_->bounds();
    if (material == Material::Solid && (point.x < bounds.min.x || point.x > bounds.max.x)) {
        return true;
    }
    const Box spot{point, point};
    for (const int id : mechanisms(spot)) {
        if (terrain_->mechanisms()[id].piece().material == material && shows(id) &&
            mechanism_contains(id, point)) {
            return true;
        }
    }
    return std::ranges::any_of(terrain_->piece_index().query(spot), [&](int id) {
        const Piece& piece = terrain_->pieces()[id];
        return piece.material == material && contains(piece.polygon, point);
    });
}

bool Probe::mechanism_contains(int id, Vec2 point) const {
    const Mechanism& mechanism = terrain_->mechanisms()[id];
    return contains(mechanism.piece().polygon, mechanism.pose(time()).to_local(point));
}

bool Probe::overlaps_mechanism(int id, const Box& box) {
    return crosses_any(box, {}, placed_edges(id, time())) || mechanism_contains(id, box.centre());
}

// Seen from the piece, only the box moves. That path is swept as a straight one, and halved for as
// long as its curve could change the answer.
bool Probe::meets_mechanism(int id, const Box& box, Vec2 move, Span ticks) {
    const Mechanism& mechanism = terrain_->mechanisms()[id];
    const Vec2 carried = mechanism.displacement(box.centre(), ticks);
    const auto crosses_grown_by = [&](double margin) {
        return crosses_any(box.moved(carried).grown(margin), move - carried,
                           placed_edges(id, ticks.high));
    };
    const double deviation = mechanism.most_deviation(box, move, ticks);
    if (deviation <= kSlop) return crosses_grown_by(0);
    if (!crosses_grown_by(deviation + kSlop)) return false;
    if (deviation < std::min(box.half().x, box.half().y) && crosses_grown_by(-deviation))
        return true;
    return meets_mechanism(id, box, move / 2, {ticks.low, ticks.middle()}) ||
           meets_mechanism(id, box.moved(move / 2), move / 2, {ticks.middle(), ticks.high});
}

bool Probe::search_spikes(const Box& box, Vec2 move) {
    assert(phase_ == 1);
    const Box swept = box.swept(move);
    const Box room = terrain_->spike_index().room_around(swept);
    const bool others = terrain_->has_spiked_mechanisms();
    clearance().of_spikes =
        others ? room.within(terrain_->mechanism_index().room_around(swept)) : room;
    return (!room.contains(swept) && meets_fixed_spikes(box, move)) ||
           (others && meets_other_spikes(box, move));
}

bool Probe::meets_fixed_spikes(const Box& box, Vec2 move) {
    const Box swept = box.swept(move);
    bool met = false;
    const Vec2 end = box.centre() + move;
    terrain_->spike_index().visit(
        {end, end}, [&](int id) { met = met || contains(terrain_->pieces()[id].polygon, end); });
    terrain_->edge_index().visit(swept, [&](int id) {
        const Edge& edge = terrain_->edges()[id];
        met = met || (edge.material == Material::Spikes && crosses_edge(box, move, edge));
    });
    return met;
}

bool Probe::meets_other_spikes(const Box& box, Vec2 move) {
    bool met = false;
    terrain_->mechanism_index().visit(box.swept(move), [&](int id) {
        const Piece& piece = terrain_->mechanisms()[id].piece();
        if (met || piece.material != Material::Spikes || !present(id, tick_)) return;
        met = piece.moves() && stays(id) ? meets_mechanism(id, box, move, tick_ending_at(tick_))
                                         : crosses_any(box, move, placed_edges(id, time()));
        met = met || mechanism_contains(id, box.centre() + move);
    });
    return met;
}

}  // namespace ledgehound
