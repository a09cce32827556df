#pragma once

#include <span>

#include "nav/graph.hpp"
#include "nav/traversal/traversal.hpp"

namespace ledgehound {

/// A body on the surface that a link leaves.
struct Departure {
    const Graph& graph;
    int link;
    const Body& body;
    Spot spot;
    Tick now;
    /// How much farther from the link's runway than it takes to stop the body may be.
    double slack;
};

/// A way of travelling: it makes its own links, says when one can start, and gives the traversals
/// that take it. The baker, the router, the planner and the follower know no way by name.
class TravelMode {
public:
    virtual ~TravelMode() = default;

    // Baking. The first two may run on any thread, and are reused after an edit elsewhere.

    /// The surfaces that it might reach from `from`.
    virtual FoundCandidates candidates(int /*from*/, const SurfaceMap& /*map*/,
                                       Probe& /*probe*/) const {
        return {};
    }
    /// The proven links to one of those.
    virtual FoundLinks links(int /*from*/, const LinkCandidate& /*to*/, Effort /*effort*/,
                             const SurfaceMap& /*map*/, Probe& /*probe*/) const {
        return {};
    }
    /// What `links` takes for one pair, with a jump as 1. If that is not zero, a surface that has
    /// very many candidates is searched only to the nearest: see nav/bake/shortlist.hpp.
    virtual int search_cost() const { return 0; }
    /// All that `links` depends on of two surfaces, however long they are. None for all of both,
    /// and of any that it passes.
    virtual std::optional<Box> surroundings(int /*from*/, const LinkCandidate& /*to*/,
                                            const SurfaceMap& /*map*/) const {
        return std::nullopt;
    }
    /// The most that `links` is worth asking for.
    virtual Effort greatest_effort() const { return Effort::Obvious; }
    /// Whether its links never let go, so that all which they join is as good as one surface.
    virtual bool keeps_hold() const { return false; }
    /// Links that depend on what all the `others` join.
    virtual std::vector<Link> final_links(const SurfaceMap& /*map*/,
                                          const std::vector<Link>& /*others*/,
                                          const Teleport& /*teleport*/) const {
        return {};
    }

    // Following.

    /// Whether the link is worth predicting from here and now.
    virtual bool can_start(const Departure& departure) const = 0;
    /// The ways to take the link, best first, for a body that is going on to the x `onward`. For a
    /// `retry`, there are more.
    virtual std::vector<Traversal> traversals(const Link& link, double onward, bool retry,
                                              const SurfaceMap& map) const = 0;
};

/// All of them, in the order in which they bake.
std::span<const TravelMode* const> travel_modes();

const TravelMode& mode_of(const Link& link);

/// For a link from a hold that has not worked: places near its start to begin from instead.
inline constexpr std::array<Vec2, 8> kHoldNudges{{{0, -0.05},
                                                  {0, 0.05},
                                                  {-0.05, 0},
                                                  {0.05, 0},
                                                  {0.07, -0.07},
                                                  {-0.07, 0.07},
                                                  {-0.07, -0.07},
                                                  {0.07, 0.07}}};

/// Whether the body is on the link's runway, or so near that it would have to brake for it.
bool near_runway(const Departure& departure);

}  // namespace ledgehound
