#pragma once

#include "nav/bake/candidates.hpp"

namespace ledgehound {

/// Take-offs keep this far inside a surface, which leaves room to be a little off.
inline constexpr double kTakeoffInset = 0.07;

/// Where and how a body leaves a surface.
struct Site {
    Launch launch = Launch::Jump;
    double x = 0;
    int side = 0;  ///< The end that it runs off, for a walk-off or a coyote jump.

    bool operator==(const Site&) const = default;
};

/// The geometry of getting from one surface to another at one moment, and where it suggests taking
/// off. Every x here is as on the surface left; `aim_for` converts to the other.
class Crossing {
public:
    Crossing(const SurfaceMap& map, int from, LinkCandidate to, Tick tick);

    /// The same for a body that need only get its hands to the landing.
    Crossing by_hands() const {
        Crossing lower = *this;
        lower.shift_.y += map_.gait().grab_height();
        return lower;
    }

    const SurfaceMap& map() const { return map_; }
    const JumpTable& jump_table() const { return map_.jump_table(); }
    int from() const { return from_; }
    int to() const { return to_; }
    const Surface& source() const { return map_[from_]; }
    const Surface& target() const { return map_[to_]; }

    Span landing() const { return landing_; }
    double aim_for(double x) const { return x - shift_.x; }
    /// How far the landing at `x` is below the take-off at `site`.
    double drop(const Site& site, double x) const;
    /// Whether either surface moves.
    bool moves() const { return moves_; }
    /// Allowance on estimates of reach: for corner correction, and for whatever moves.
    double slack() const { return slack_; }
    /// How far a conveyor's speed takes a body rightward in a flight of `ticks`.
    double drift(Tick ticks) const { return carried_ * to_seconds(ticks); }
    /// Whether any move gets from `site` to any of the landing, through empty air.
    bool in_range(const Site& site) const;
    /// The x just outside the upper surface's open ends, and under its one-way stretches.
    std::vector<double> gates(const Site& site) const;

    /// Whether the landing includes an end of its surface that hands could catch.
    bool has_ledge() const;
    /// The box around all of the two surfaces that bears on it.
    Box surroundings() const;

    /// The likeliest sites first: ends, gaps in one-ways, nearest points, coyote jumps.
    std::vector<Site> key_sites() const;
    /// Those, and the whole surface at short intervals.
    std::vector<Site> all_sites() const;

private:
    /// No jump from the one surface to the other goes farther across than this.
    double farthest() const;
    std::vector<Site> hold_sites() const;
    void add(std::vector<Site>& sites, Site site) const;
    void add_jump(std::vector<Site>& sites, double x) const;
    void add_edge_jumps(std::vector<Site>& sites, int side) const;

    const SurfaceMap& map_;
    int from_;
    int to_;
    Vec2 shift_;  ///< Of the target relative to the source, about when a jump would land.
    Span landing_;
    bool moves_;
    double slack_;
    double carried_;  ///< The speed of the conveyor that it leaves, if it leaves one.
};

}  // namespace ledgehound
