#include "physics/probe.hpp"

namespace ledgehound {
namespace {

/// Questions are answered from patches: grid cells of this size, with a margin for the body.
constexpr double kCell = 3;
constexpr double kMargin = 2;
/// Patches are remembered for this many cells each way, which holds a whole jump.
constexpr std::size_t kCellsAcross = 8;

bool passes(const Filter& filter, const Edge& edge) {
    return edge.material != Material::Spikes && edge.mechanism != filter.except &&
           (filter.only == Filter::kNone || edge.mechanism == filter.only);
}

}  // namespace

Probe::Probe(const Terrain& terrain, const Switches& switches, Tick tick)
    : terrain_(&terrain), switches_(&switches), tick_(tick) {}

void Probe::suppose(std::vector<int> mechanisms) {
    supposed_ = std::move(mechanisms);
    ++supposition_;
}

bool Probe::present(int mechanism, Tick tick) const {
    return switches_ ? switches_->present(mechanism, tick)
                     : std::ranges::find(supposed_, mechanism) != supposed_.end();
}

Probe::Patch& Probe::cover(const Box& region) {
    if (current_ != 0 && patches_[current_].region.contains(region)) return patches_[current_];

    patches_.resize(1 + kCellsAcross * kCellsAcross);
    const Vec2 cell{std::floor(region.centre().x / kCell), std::floor(region.centre().y / kCell)};
    const Box around = Box{cell * kCell, (cell + Vec2{1, 1}) * kCell}.grown(kMargin);
    const auto wrapped = [](double index) {
        return static_cast<std::size_t>(std::llround(index)) % kCellsAcross;
    };
    const bool fits = around.contains(region);
    current_ = fits ? 1 + wrapped(cell.x) * kCellsAcross + wrapped(cell.y) : 0;
    Patch& patch = patches_[current_];
    if (!patch.region.contains(region)) fill(patch, fits ? around : region.grown(1));
    return patch;
}

void Probe::fill(Patch& patch, const Box& region) {
    patch.region = region;
    patch.edges.clear();
    terrain_->edge_index().query(region, found_);
    for (const int id : found_) patch.edges.push_back(terrain_->edges()[id]);
    for (const Edge& wall : terrain_->walls()) {
        if (wall.bounds().overlaps(region)) patch.edges.push_back(wall);
    }
    patch.fixed_edges = patch.edges.size();
    terrain_->mechanism_index().query(region, patch.mechanisms);
    patch.placed_for = {0, -1};
}

void Probe::place_mechanisms(Patch& patch) {
    patch.placed_for = {tick_, supposition_};
    patch.edges.resize(patch.fixed_edges);
    for (const int id : patch.mechanisms) {
        if (!present(id, tick_)) continue;
        const Mechanism& mechanism = terrain_->mechanisms()[id];
        const Pose pose = mechanism.pose(tick_);
        for (Edge edge : mechanism.edges()) {
            edge.a = pose.to_world(edge.a);
            edge.b = pose.to_world(edge.b);
            if (!edge.bounds().overlaps(patch.region)) continue;
            patch.edges.push_back(pose.angle == 0 ? edge
                                                  : make_edge(edge.a, edge.b, edge.material, id));
        }
    }
}

std::span<const Edge> Probe::edges(const Box& region) {
    Patch& patch = cover(region);
    if (!patch.mechanisms.empty() && patch.placed_for != std::pair(tick_, supposition_)) {
        place_mechanisms(patch);
    }
    return patch.edges;
}

bool Probe::reaches(int mechanism, const Box& region) const {
    return terrain_->mechanisms()[mechanism].range().overlaps(region);
}

std::vector<int> Probe::mechanisms(const Box& region) {
    std::vector<int> near;
    for (const int id : cover(region).mechanisms) {
        if (reaches(id, region)) near.push_back(id);
    }
    return near;
}

bool Probe::has_mechanisms(const Box& region) {
    return !terrain_->mechanisms().empty() &&
           std::ranges::any_of(cover(region).mechanisms,
                               [&](int id) { return reaches(id, region); });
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
