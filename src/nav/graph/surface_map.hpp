#pragma once

#include "movement/body.hpp"
#include "movement/gait.hpp"
#include "nav/graph/jump_table.hpp"
#include "nav/graph/surface.hpp"

namespace ledgehound {

/// The surfaces of a terrain for one gait, and which of them is where.
class SurfaceMap {
public:
    SurfaceMap(const Terrain& terrain, const Gait& gait);

    const Terrain& terrain() const { return *terrain_; }
    const Gait& gait() const { return gait_; }
    const JumpTable& jump_table() const { return jump_table_; }
    const std::vector<Surface>& all() const { return surfaces_; }
    const Surface& operator[](int id) const { return surfaces_[id]; }
    int size() const { return static_cast<int>(surfaces_.size()); }
    bool has_holds() const { return has_holds_; }

    /// The box around everywhere that the surface gets to.
    const Box& range(int id) const { return ranges_[id]; }
    /// Those that are in `region`, or ever come into it.
    std::vector<int> near(const Box& region) const { return index_.query(region); }

    /// The piece that carries the surface about, or null if it stays put.
    const Mechanism* carrier(int id) const {
        if (terrain_->mechanisms().empty() || id == kNoSurface || surfaces_[id].mechanism == kFixed)
            return nullptr;
        const Mechanism& mechanism = terrain_->mechanisms()[surfaces_[id].mechanism];
        return mechanism.piece().moves() ? &mechanism : nullptr;
    }
    bool spins(int id) const { return carrier(id) && carrier(id)->piece().spin != 0; }
    /// Ticks until it is back where it was, or zero if it stays put.
    Tick period(int id) const { return carrier(id) ? carrier(id)->period() : 0; }
    /// How fast it carries what stands on it, rightward. Zero unless it is a conveyor.
    double conveyor(int id) const {
        const int mechanism = surfaces_[id].mechanism;
        return mechanism == kFixed ? 0 : terrain_->mechanisms()[mechanism].piece().conveyor;
    }
    /// Whether one can wait on it: nothing but a lever ever changes it.
    bool restful(int id) const;
    /// Where on it nothing that moves or vanishes can touch a body: see shelter.hpp.
    const Spans& shelters(int id) const { return shelter_lists_[shelter_list_of_[id]]; }
    /// The one of those that `spot` is in.
    std::optional<Span> shelter_at(Spot spot) const;
    /// The same for a body at `spot`, if it can also stop there.
    std::optional<Span> shelter_of(const Body& body, Spot spot) const;
    /// The x at which all of the body is over it. Nearer an end, a body may pass on to ground that
    /// lies flush with it.
    Span wholly_on(int id) const;
    /// Where to stand in `shelter` to be near `x`, a little back from where it is exposed.
    double place_in(int id, Span shelter, double x) const;
    /// The sheltered place nearest to `spot` on its surface, among the x `allowed`. There may be
    /// none.
    Spot nearest_shelter(Spot spot, Span allowed) const;

    /// How far the surface is at `tick` from where its points say.
    Vec2 offset(int id, Tick tick) const {
        const Mechanism* mover = carrier(id);
        return mover ? mover->pose(tick).offset : Vec2{};
    }
    Vec2 position(Spot spot, Tick tick) const;

    /// Where `body` stands, or the hold that it is nearest to if it climbs. Trying `hint` first
    /// saves a search.
    Spot locate(const Body& body, Tick tick, int hint = kNoSurface) const;
    /// Where this gait would stand, or else hang, to be with someone, of any size, whose feet are
    /// at `point`.
    Spot spot_at(Vec2 point, Tick tick) const;
    /// The first ground at or below `point`, down to `depth`.
    Spot spot_below(Vec2 point, Tick tick, double depth) const;

    /// What `locate` and `shelter_of` read for a body on that surface.
    PrefetchHints<5> prefetch_hints(int id) const {
        const Surface& surface = surfaces_[id];
        return {&surface, &surface.grip, &surface.points.front(), &surface.points.back(),
                &shelter_list_of_[id]};
    }

private:
    double misfit(int id, const Body& body, Tick tick) const;
    /// For a body that is climbing, only among the holds that it could be at.
    Spot nearest_hold(Vec2 feet, double within, const Body* body) const;

    const Terrain* terrain_;
    Gait gait_;
    JumpTable jump_table_;
    std::vector<Surface> surfaces_;
    bool has_holds_;
    /// Neighbours that are alike share a list. Most are, so the few lists stay in the cache.
    std::vector<Spans> shelter_lists_;
    std::vector<int> shelter_list_of_;
    std::vector<Box> ranges_;
    BoxGrid index_;
};

}  // namespace ledgehound
