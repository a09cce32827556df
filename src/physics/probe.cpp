#include "physics/probe.hpp"

namespace ledgehound {
namespace {

/// How far around a question edges are remembered: about ten ticks of running.
constexpr double kMargin = 1.5;

bool passes(const Filter& filter, const Edge& edge) {
    return edge.material != Material::Spikes && edge.mechanism != filter.except &&
           (filter.only == Filter::kNone || edge.mechanism == filter.only);
}

}  // namespace

Probe::Probe(const Terrain& terrain, const Switches& switches, Tick tick)
    : terrain_(&terrain), switches_(&switches), tick_(tick) {}

void Probe::set_tick(Tick tick) {
    tick_ = tick;
    placed_ = mechanisms_.empty();
}

void Probe::suppose(std::vector<int> mechanisms) {
    supposed_ = std::move(mechanisms);
    placed_ = false;
}

bool Probe::present(int mechanism, Tick tick) const {
    return switches_ ? switches_->present(mechanism, tick)
                     : std::ranges::find(supposed_, mechanism) != supposed_.end();
}

void Probe::cover(const Box& region) {
    // A small question after a large one starts afresh, rather than sift the large one's edges.
    const Vec2 spare = covered_.size() - region.size();
    if (covered_.contains(region) && spare.x + spare.y < 8 * kMargin) return;

    covered_ = region.grown(kMargin);
    edges_.clear();
    terrain_->edge_index().query(covered_, found_);
    for (const int id : found_) edges_.push_back(terrain_->edges()[id]);
    for (const Edge& wall : terrain_->walls()) {
        if (wall.bounds().overlaps(covered_)) edges_.push_back(wall);
    }
    fixed_edges_ = edges_.size();
    terrain_->mechanism_index().query(covered_, mechanisms_);
    placed_ = mechanisms_.empty();
}

void Probe::place_mechanisms() {
    edges_.resize(fixed_edges_);
    for (const int id : mechanisms_) {
        if (!present(id, tick_)) continue;
        const Mechanism& mechanism = terrain_->mechanisms()[id];
        const Pose pose = mechanism.pose(tick_);
        for (Edge edge : mechanism.edges()) {
            edge.a = pose.to_world(edge.a);
            edge.b = pose.to_world(edge.b);
            edges_.push_back(pose.angle == 0 ? edge : make_edge(edge.a, edge.b, edge.material, id));
        }
    }
    placed_ = true;
}

std::span<const Edge> Probe::edges(const Box& region) {
    cover(region);
    if (!placed_) place_mechanisms();
    return edges_;
}

std::vector<int> Probe::mechanisms(const Box& region) {
    cover(region);
    std::vector<int> near;
    for (const int id : mechanisms_) {
        if (terrain_->mechanisms()[id].range().overlaps(region)) near.push_back(id);
    }
    return near;
}

bool Probe::has_mechanisms(const Box& region) {
    if (terrain_->mechanisms().empty()) return false;
    cover(region);
    return std::ranges::any_of(
        mechanisms_, [&](int id) { return terrain_->mechanisms()[id].range().overlaps(region); });
}

std::optional<Contact> Probe::sweep(const Box& box, Vec2 move, const Filter& filter) {
    const Box swept = box.joined(box.moved(move));
    std::optional<Contact> first;
    for (const Edge& edge : edges(swept)) {
        if (!edge.bounds().overlaps(swept) || !passes(filter, edge)) continue;
        const auto contact = ledgehound::sweep(box, move, edge);
        if (!contact || (first && first->order <= contact->order)) continue;
        const bool holds = -contact->normal.y >= filter.one_way_lift && edge.normal.y < 0;
        if (edge.material == Material::Solid || holds) first = contact;
    }
    return first;
}

std::optional<RayHit> Probe::ray(Vec2 from, Vec2 to, std::initializer_list<Material> materials) {
    std::optional<RayHit> hit;
    double nearest = 2;
    for (const Edge& edge : edges(Box::spanning(from, to))) {
        const bool solid_side = edge.material != Material::OneWay || edge.normal.y < 0;
        if (dot(to - from, edge.normal) >= 0 || !solid_side ||
            std::ranges::find(materials, edge.material) == materials.end()) {
            continue;
        }
        // Lengthened, so that no ray slips through a corner between two edges.
        const Vec2 extra = Vec2{-edge.normal.y, edge.normal.x} * (kSlop / 10);
        const auto t = crossing(from, to, edge.a - extra, edge.b + extra);
        if (t && *t < nearest) {
            nearest = *t;
            hit = {lerp(from, to, *t), edge.normal, edge.material, edge.mechanism};
        }
    }
    return hit;
}

bool Probe::crosses(const Box& box, Vec2 move, Material material) {
    const Box swept = box.joined(box.moved(move));
    return std::ranges::any_of(edges(swept), [&](const Edge& edge) {
        return edge.material == material && edge.bounds().overlaps(swept) &&
               !overlap_during(box, move, edge).within({0, 1}).empty();
    });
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
    terrain_->piece_index().query(spot, found_);
    return std::ranges::any_of(found_, [&](int id) {
        const Piece& piece = terrain_->pieces()[id];
        return piece.material == material && contains(piece.polygon, point);
    });
}

}  // namespace ledgehound
