#pragma once

#include <map>

#include "analysis/lattice.hpp"
#include "nav/graph/jump_table.hpp"
#include "sim/stage.hpp"

// Reachability for advice. It gives every benefit of the doubt, so that a "never" can be trusted:
// a door whose lever can be thrown is open or shut as suits, and whatever moves is where it is
// wanted.

namespace ledgehound {

/// Far enough past an edge, or below a floor, to be clear of it.
inline constexpr double kJustPast = 0.1;

/// The terrain with all that can ever be out of the way left out.
class Obstacles {
public:
    /// `levers` says which of the level's can be thrown.
    Obstacles(const Stage& stage, const std::vector<bool>& levers);

    bool may_be_there(int mechanism) const { return there_[mechanism]; }
    bool may_be_gone(int mechanism) const { return gone_[mechanism]; }
    bool between(Vec2 a, Vec2 b);
    /// False if the gap that `point` is in is too low or too narrow for a box of that size.
    bool leave_room(Vec2 point, Vec2 size);
    bool bury(Vec2 point) { return probe_.inside(point, Material::Solid); }
    Probe& probe() { return probe_; }

private:
    std::vector<bool> there_;
    std::vector<bool> gone_;
    Probe probe_;
};

/// How a drop straight down ends.
struct Drop {
    Vec2 feet;
    bool lands = false;
    bool spiked = false;

    Drop(Vec2 from, const Gait& gait, Probe& probe);
    bool fatal() const { return spiked || !lands; }
};

/// Which of a role's surfaces lead to which.
class Reachability {
public:
    Reachability(const Role& role, const Obstacles& obstacles);

    const Graph& graph() const { return graph_; }
    const SurfaceMap& map() const { return graph_.surfaces(); }

    /// For each surface, whether one of `sources` leads to it.
    std::vector<bool> from(const std::vector<int>& sources) const { return spread(sources, out_); }
    /// For each surface, whether it leads to one of `goals`.
    std::vector<bool> to(const std::vector<int>& goals) const { return spread(goals, in_); }
    /// Feet all along a surface, wherever it moves.
    std::vector<Vec2> stands(int surface) const;

private:
    using Neighbours = std::vector<std::vector<int>>;
    static std::vector<bool> spread(std::vector<int> open, const Neighbours& next);
    void join(int from, int to);

    const Graph& graph_;
    Neighbours out_;
    Neighbours in_;
};

/// Everywhere that the player can be.
class PlayerReach {
public:
    /// `start` is where the player appears, and `ground` says which surfaces can be stood on.
    PlayerReach(const Reachability& reachability, const std::vector<bool>& ground, Vec2 start);

    /// A surface from which a jump or a fall might touch one of `points`, or `kNoSurface` for the
    /// start. Nothing if there is none.
    std::optional<int> way_to(const std::vector<Vec2>& points, Obstacles& obstacles) const;
    /// Whether a level blow or shot of that `range` might land on one of `targets`.
    bool can_strike(const std::vector<Box>& targets, double range, Obstacles& obstacles) const;
    /// Whether the player is ever within `range` of `point` with nothing in between.
    bool exposed_to(Vec2 point, double range, Obstacles& obstacles) const;

private:
    struct Stand {
        Vec2 feet;
        int surface = kNoSurface;
    };

    bool can_leap(Vec2 feet, Vec2 point, double over) const;

    const Gait& gait_;
    JumpTable jump_table_;
    double lift_;  ///< The most that springs, walls and ledges may add to the height of a jump.
    Box air_;      ///< The player never leaves it alive.
    std::map<LatticePoint, Stand> stands_;
    std::map<LatticePoint, Vec2> chests_;  ///< Standing and in flight.
};

}  // namespace ledgehound
