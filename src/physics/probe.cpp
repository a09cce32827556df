#include "physics/probe.hpp"

namespace ledgehound {
namespace {

/// Enough for the moving pieces around one body, at two ticks running.
constexpr std::size_t kPlacements = 32;

bool passes(const Filter& filter, const Edge& edge) {
    return edge.material != Material::Spikes && edge.mechanism != filter.except &&
           (filter.only == Filter::kNone || edge.mechanism == filter.only);
}

}  // namespace

Probe::Probe(const Terrain& terrain, const Switches& switches, Tick tick)
    : terrain_(&terrain), switches_(&switches), tick_(tick) {}

void Probe::suppose(std::vector<int> mechanisms) {
    supposed_ = std::move(mechanisms);
}

bool Probe::present(int mechanism, Tick tick) const {
    return switches_ ? switches_->present(mechanism, tick)
                     : std::ranges::find(supposed_, mechanism) != supposed_.end();
}

const std::vector<Edge>& Probe::placed_edges(int id) {
    const Mechanism& mechanism = terrain_->mechanisms()[id];
    if (!mechanism.piece().moves()) return mechanism.edges();

    placements_.resize(kPlacements);
    Placement& placement = placements_[(2 * id + (tick_ & 1)) % kPlacements];
    if (placement.mechanism == id && placement.tick == tick_) return placement.edges;
    placement.mechanism = id;
    placement.tick = tick_;
    placement.edges = mechanism.edges();
    const Pose pose = mechanism.pose(tick_);
    for (Edge& edge : placement.edges) {
        edge.a = pose.to_world(edge.a);
        edge.b = pose.to_world(edge.b);
        if (pose.angle != 0) edge = make_edge(edge.a, edge.b, edge.material, id);
    }
    return placement.edges;
}

template <typename Visit>
void Probe::visit_edges(const BoxGrid& fixed, const Box& region, Visit visit) {
    footprint_ = footprint_.joined(region);
    ++effort_;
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
        if (present(id, tick_)) std::ranges::for_each(placed_edges(id), offer);
    });
}

std::vector<Edge> Probe::edges(const Box& region) {
    std::vector<Edge> found;
    visit_edges(terrain_->edge_index(), region, [&](const Edge& edge) { found.push_back(edge); });
    return found;
}

bool Probe::reaches(int mechanism, const Box& region) const {
    return terrain_->mechanisms()[mechanism].range().overlaps(region);
}

std::vector<int> Probe::mechanisms(const Box& region) {
    footprint_ = footprint_.joined(region);
    std::vector<int> near;
    terrain_->mechanism_index().visit(region, [&](int id) {
        if (reaches(id, region)) near.push_back(id);
    });
    return near;
}

Tick Probe::longest_cycle(const Box& region) {
    Tick cycle = 0;
    for (const int id : mechanisms(region))
        cycle = std::max(cycle, terrain_->mechanisms()[id].period());
    return cycle;
}

bool Probe::any_mechanism(const Box& region) {
    footprint_ = footprint_.joined(region);
    bool any = false;
    terrain_->mechanism_index().visit(region, [&](int id) { any = any || reaches(id, region); });
    return any;
}

std::optional<Contact> Probe::sweep(const Box& box, Vec2 move, const Filter& filter) {
    const Box swept = box.joined(box.moved(move));
    std::optional<Contact> first;
    visit_edges(terrain_->edge_index(), swept, [&](const Edge& edge) {
        const bool faces = dot(move, edge.normal) < 0;
        if (!faces || !edge.bounds().overlaps(swept) || !passes(filter, edge)) return;
        const auto contact = ledgehound::sweep(box, move, edge);
        if (!contact || (first && first->order <= contact->order)) return;
        const bool holds = -contact->normal.y >= filter.one_way_lift && edge.normal.y < 0;
        if (edge.material == Material::Solid || holds) first = contact;
    });
    return first;
}

std::optional<RayHit> Probe::ray(Vec2 from, Vec2 to, std::initializer_list<Material> materials) {
    std::optional<RayHit> hit;
    double nearest = 2;
    visit_edges(terrain_->edge_index(), Box::spanning(from, to), [&](const Edge& edge) {
        const bool solid_side = edge.material != Material::OneWay || edge.normal.y < 0;
        if (dot(to - from, edge.normal) >= 0 || !solid_side ||
            std::ranges::find(materials, edge.material) == materials.end()) {
            return;
        }
        // Lengthened, so that no ray slips through a corner between two edges.
        const Vec2 extra = Vec2{-edge.normal.y, edge.normal.x} * (kSlop / 10);
        const auto t = crossing(from, to, edge.a - extra, edge.b + extra);
        if (t && *t < nearest) {
            nearest = *t;
            hit = {lerp(from, to, *t), edge.normal, edge.material, edge.mechanism};
        }
    });
    return hit;
}

bool Probe::crosses(const Box& box, Vec2 move, Material material) {
    const Box swept = box.joined(box.moved(move));
    bool crossed = false;
    const BoxGrid& fixed =
        material == Material::Spikes ? terrain_->spike_index() : terrain_->edge_index();
    visit_edges(fixed, swept, [&](const Edge& edge) {
        crossed = crossed || (edge.material == material && edge.bounds().overlaps(swept) &&
                              !overlap_during(box, move, edge).within({0, 1}).empty());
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
        const Mechanism& mechanism = terrain_->mechanisms()[id];
        if (mechanism.piece().material == material && present(id, tick_) &&
            contains(mechanism.piece().polygon, mechanism.pose(tick_).to_local(point))) {
            return true;
        }
    }
    return std::ranges::any_of(terrain_->piece_index().query(spot), [&](int id) {
        const Piece& piece = terrain_->pieces()[id];
        return piece.material == material && contains(piece.polygon, point);
    });
}

}  // namespace ledgehound
