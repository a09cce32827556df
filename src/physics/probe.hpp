#pragma once

#include <utility>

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

/// Space that has been found empty on one terrain, at all ticks. A body moves little in a tick, so
/// most of its questions fall inside what an earlier one found, and need no search.
struct Clearance {
    Box of_sides = kNowhere;  ///< Floors and ceilings may cross it, which no level move can meet.
    Box of_spikes = kNowhere;
    Box of_edges = kNowhere;
    /// What the last search read, which the next will probably read again.
    PrefetchHints<4> prefetch_hints{};
};

/// The terrain at one tick, and the questions that can be asked of it. It is cheap to make. It
/// remembers a `Clearance` and where mechanisms were lately, which never changes an answer, so a
/// thread needs its own.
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
    /// Shows the terrain part of the way through the step into this tick, from 0 to 1, without the
    /// pieces that appear at its end. It is for the controller, which puts it back to 1.
    void set_phase(double phase);
    /// Of the mechanisms that move or switch, only these exist, and they are always there.
    void suppose(std::vector<int> mechanisms);
    /// It reads and updates `clearance` in place of its own, until it is given null. That keeps
    /// apart what is known about each of many bodies.
    void use(Clearance* clearance) { lent_ = clearance; }

    bool present(int mechanism, Tick tick) const;
    /// Whether it is there at this tick, and was at the one before.
    bool stays(int mechanism) const {
        return present(mechanism, tick_) && present(mechanism, tick_ - 1);
    }
    /// Whether it is there at this tick and phase.
    bool shows(int mechanism) const {
        return phase_ == 1 ? present(mechanism, tick_) : stays(mechanism);
    }

    /// Every edge in `region`, and perhaps others close by.
    std::vector<Edge> edges(const Box& region);
    /// The mechanisms, there or not, whose range reaches into `region`.
    std::vector<int> mechanisms(const Box& region);
    /// The same with no list, for what every step asks: calls `visit(id)` for each.
    template <typename Visit>
    void visit_mechanisms(const Box& region, Visit visit) {
        footprint_ = footprint_.joined(region);
        terrain_->mechanism_index().visit(region, [&](int id) {
            if (terrain_->mechanisms()[id].range().overlaps(region)) visit(id);
        });
    }
    /// Whether `test(id)` holds for any of those.
    template <typename Test>
    bool has_mechanisms(const Box& region, Test test) {
        bool any = false;
        if (!terrain_->mechanisms().empty())
            visit_mechanisms(region, [&](int id) { any = any || test(id); });
        return any;
    }
    bool has_mechanisms(const Box& region);
    /// The longest period among those, or zero.
    Tick longest_cycle(const Box& region);

    std::optional<Contact> sweep(const Box& box, Vec2 move, const Filter& filter) {
        const Box swept = box.swept(move);
        note(swept);
        Box& clear = move.y == 0 ? clearance().of_sides : clearance().of_edges;
        if (clear.contains(swept) || move == Vec2{}) return std::nullopt;
        return search_sweep(box, move, filter, clear);
    }
    /// The first edge, of one of `materials`, that faces the ray.
    std::optional<RayHit> ray(Vec2 from, Vec2 to, std::initializer_list<Material> materials);
    /// Whether the box crosses an edge of `material` anywhere along `move`.
    bool crosses(const Box& box, Vec2 move, Material material);
    /// Whether the box crosses such an edge or lies wholly inside such a piece.
    bool overlaps(const Box& box, Material material);
    bool inside(Vec2 point, Material material);
    /// Whether the box crosses an edge of that mechanism, or lies wholly inside it.
    bool overlaps_mechanism(int id, const Box& box);
    /// Whether a box that makes `move` during `ticks` crosses an edge of that mechanism, which
    /// moves and spins meanwhile.
    bool meets_mechanism(int id, const Box& box, Vec2 move, Span ticks);
    /// See `Terrain::ladder_at`.
    std::optional<Box> ladder_at(const Box& box) {
        footprint_ = footprint_.joined(box);
        return terrain_->ladder_at(box);
    }
    /// Whether a box that made `move`, in the step into this tick, met spikes: ran into them, was
    /// run into by moving ones, or ended wholly inside some.
    bool meets_spikes(const Box& box, Vec2 move) {
        const Box swept = box.swept(move);
        note(swept);
        return !clearance().of_spikes.contains(swept) && search_spikes(box, move);
    }

    /// The box around everything asked about since the last call. Terrain outside it has had no
    /// part in any answer.
    Box take_footprint() { return std::exchange(footprint_, kNowhere); }
    /// How many questions it has answered since `take_effort`: a measure of work that needs no
    /// clock.
    unsigned effort() const { return effort_; }
    int take_effort() { return static_cast<int>(std::exchange(effort_, 0)); }

private:
    /// A moving piece at one moment.
    struct Placement {
        int mechanism = kFixed;
        double time = 0;
        std::vector<Edge> edges;
    };

    void note(const Box& region) {
        footprint_ = footprint_.joined(region);
        ++effort_;
    }
    Clearance& clearance() { return lent_ ? *lent_ : own_; }
    std::optional<Contact> search_sweep(const Box& box, Vec2 move, const Filter& filter,
                                        Box& clear);
    bool search_spikes(const Box& box, Vec2 move);
    /// Fixed edges first, then the level's walls, then mechanisms' edges. That order breaks ties.
    template <typename Visit>
    void visit_edges(const Box& region, const BoxGrid& fixed, Visit visit);
    bool meets_fixed_spikes(const Box& box, Vec2 move);
    bool meets_other_spikes(const Box& box, Vec2 move);
    const std::vector<Edge>& placed_edges(int id, double time);
    /// In ticks.
    double time() const { return tick_ - 1 + phase_; }
    bool mechanism_contains(int id, Vec2 point) const;

    const Terrain* terrain_;
    const Switches* switches_ = nullptr;
    std::vector<int> supposed_;
    Tick tick_ = 0;
    double phase_ = 1;
    Box footprint_ = kNowhere;
    unsigned effort_ = 0;
    Clearance* lent_ = nullptr;
    Clearance own_;
    std::vector<Placement> placements_;
};

}  // namespace ledgehound
