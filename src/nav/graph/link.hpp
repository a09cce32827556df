#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "nav/graph/manoeuvre.hpp"
#include "nav/graph/surface.hpp"

namespace ledgehound {

enum class LinkKind {
    Parabola,
    Hook,
    ReverseHook,
    ReverseCane,
    Fall,
    Turn,
    Ride,
    Teleport,
    Ladder,
    Crawl,
    WallJump,
    Spring,
    LedgeGrab
};
inline constexpr std::array<std::string_view, 13> kLinkKindNames{
    "parabola", "hook",   "reverse_hook", "reverse_cane", "fall",   "turn",      "ride",
    "teleport", "ladder", "crawl",        "wall_jump",    "spring", "ledge_grab"};

inline constexpr int kNoLink = -1;

/// A proven way from one surface to another.
struct Link {
    int from = kNoSurface;
    int to = kNoSurface;
    LinkKind kind = LinkKind::Parabola;
    Manoeuvre manoeuvre;
    /// What follows it with no landing between: each begins as the body meets a wall or a spring.
    std::vector<Manoeuvre> rebounds;

    // The proof, from rest at the manoeuvre's start.
    Tick proved_at = 0;  ///< Matters only where something moves.
    Inputs inputs;
    std::vector<Vec2> arc;  ///< The feet, from take-off to landing, every other tick.
    double landing_x = 0;   ///< On `to`.
    Tick ticks = 0;         ///< From take-off to landing.

    /// It only carries on along the ground or a climb, as through a doorway or from one rung to
    /// the next. Routes do not count it as a link.
    bool on_foot = false;
    /// Routes take it only where no other links lead.
    bool last_resort = false;
    /// Something that moves or vanishes has a part in it, so it is taken on a `TimedPlan`.
    bool timed = false;
    Tick period = 0;  ///< Of the mechanisms that it waits for, or zero.
    std::vector<int> needs_present;
    std::vector<int> needs_absent;

    bool always_open() const { return needs_present.empty() && needs_absent.empty(); }
    /// From the start to the take-off.
    Span runway() const {
        return {std::min(manoeuvre.start, manoeuvre.takeoff),
                std::max(manoeuvre.start, manoeuvre.takeoff)};
    }
    Vec2 takeoff() const { return arc.front(); }
    Vec2 landing() const { return arc.back(); }
    bool operator==(const Link&) const = default;
};

}  // namespace ledgehound
