#pragma once

#include "core/nearest_map.hpp"
#include "nav/graph/bake_cache.hpp"
#include "nav/manoeuvre.hpp"

namespace ledgehound {

enum class LinkKind { Parabola, Hook, ReverseHook, ReverseCane, Fall, Turn, Ride, Teleport };
inline constexpr std::array<std::string_view, 8> kLinkKindNames{
    "parabola", "hook", "reverse_hook", "reverse_cane", "fall", "turn", "ride", "teleport"};

inline constexpr int kNoLink = -1;

/// A proven way from one surface to another.
struct Link {
    int from = kNoSurface;
    int to = kNoSurface;
    LinkKind kind = LinkKind::Parabola;
    Manoeuvre manoeuvre;

    // The proof, from rest at the manoeuvre's start.
    Tick proved_at = 0;  ///< Matters only where something moves.
    Inputs inputs;
    std::vector<Vec2> arc;  ///< The feet, from take-off to landing, every other tick.
    double landing_x = 0;   ///< On `to`.
    Tick ticks = 0;         ///< From take-off to landing.

    /// It never leaves the ground, as through a doorway. Routes do not count it as a link.
    bool on_foot = false;
    Tick period = 0;  ///< Of the mechanisms that it waits for, or zero.
    std::vector<int> needs_present;
    std::vector<int> needs_absent;

    bool always_open() const { return needs_present.empty() && needs_absent.empty(); }
    Vec2 takeoff() const { return arc.front(); }
    Vec2 landing() const { return arc.back(); }
    bool operator==(const Link&) const = default;
};

/// The links from one surface to another, by where they start.
struct Bundle {
    int to = kNoSurface;
    NearestMap<int> links;
};

/// One archetype's terrain graph. Immutable: what is switched off is the router's business.
class Graph {
public:
    Graph(SurfaceMap surfaces, std::vector<Link> links, std::vector<BakeCache> cache);

    const SurfaceMap& surfaces() const { return surfaces_; }
    const std::vector<Link>& links() const { return links_; }
    const std::vector<Bundle>& leaving(int surface) const { return leaving_[surface]; }
    const std::vector<int>& entering(int surface) const { return entering_[surface]; }

    /// For baking again after an edit.
    const BakeCache& cache(int surface) const { return cache_[surface]; }

    /// The link from `spot`'s surface to `to` that starts nearest, the shorter jump of two as near.
    int nearest_link(Spot spot, int to) const;
    /// The teleport that a press at `spot` takes, or `kNoLink`.
    int teleport_at(Spot spot) const;

private:
    SurfaceMap surfaces_;
    std::vector<Link> links_;
    std::vector<std::vector<Bundle>> leaving_;
    std::vector<std::vector<int>> entering_;
    std::vector<BakeCache> cache_;
};

}  // namespace ledgehound
