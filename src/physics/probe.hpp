#pragma once

#include <span>

#include "physics/switches.hpp"

namespace ledgehound {

/// Which edges stop a sweep. Spikes never do.
struct Filter {
    static constexpr int kNone = -2;

    /// One-ways count where the contact's normal points up at least this much. Above 1, never.
    double one_way_lift = 2;
    int only = kNone;    ///< A mechanism, or `kFixed`.
    int except = kNone;  ///< Likewise.
};

struct RayHit {
    Vec2 point;
    Vec2 normal;
    Material material = Material::Solid;
    int mechanism = kFixed;
};

/// The terrain at one tick, and the questions that can be asked of it. It remembers the edges
/// around recent questions, so a run of nearby ones costs a single search. Answers never depend
/// on what it remembers. Not for sharing between threads.
class Probe {
public:
    /// The terrain as it is in play.
    Probe(const Terrain& terrain, const Switches& switches, Tick tick);
    /// A supposed terrain, for baking: what is fixed, plus the mechanisms given to `suppose`.
    explicit Probe(const Terrain& terrain) : terrain_(&terrain) {}

    const Terrain& terrain() const { return *terrain_; }
    /// Null for a supposed terrain.
    const Switches* switches() const { return switches_; }
    Tick tick() const { return tick_; }
    void set_tick(Tick tick) { tick_ = tick; }
    /// Only these mechanisms exist, and they are always there.
    void suppose(std::vector<int> mechanisms);
    bool present(int mechanism, Tick tick) const;

    /// Every edge in `region`, and perhaps others. Valid until the next question.
    std::span<const Edge> edges(const Box& region);
    /// The mechanisms, there or not, whose range reaches into `region`.
    std::vector<int> mechanisms(const Box& region);
    bool has_mechanisms(const Box& region);

    std::optional<Contact> sweep(const Box& box, Vec2 move, const Filter& filter);
    /// The first edge, of one of `materials`, that faces the ray.
    std::optional<RayHit> ray(Vec2 from, Vec2 to, std::initializer_list<Material> materials);
    /// Whether the box crosses an edge of `material` anywhere along `move`.
    bool crosses(const Box& box, Vec2 move, Material material);
    /// Whether the box crosses such an edge or lies wholly inside such a piece.
    bool overlaps(const Box& box, Material material);
    bool inside(Vec2 point, Material material);

private:
    /// What is known of one region.
    struct Patch {
        Box region{{1, 1}, {0, 0}};
        std::vector<Edge> edges;  ///< Fixed ones first, then those of `mechanisms`.
        std::size_t fixed_edges = 0;
        std::vector<int> mechanisms;
        std::pair<Tick, int> placed_for;  ///< The tick and the supposition.
    };

    Patch& cover(const Box& region);
    void fill(Patch& patch, const Box& region);
    void place_mechanisms(Patch& patch);
    bool reaches(int mechanism, const Box& region) const;

    const Terrain* terrain_;
    const Switches* switches_ = nullptr;
    std::vector<int> supposed_;
    int supposition_ = 0;
    Tick tick_ = 0;

    std::vector<Patch> patches_;  ///< One for large questions, then a tile of grid cells.
    std::size_t current_ = 0;
    std::vector<int> found_;
};

}  // namespace ledgehound
