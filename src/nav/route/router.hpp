#pragma once

#include <map>

#include "nav/route/availability.hpp"
#include "nav/route/route_field.hpp"

namespace ledgehound {

/// Where someone wants to be.
struct Goal {
    Vec2 point;
    Spot spot;              ///< None if this body cannot stand there.
    double stand_back = 0;  ///< From wherever the route ends, to leave room for others.
};

enum class RouteStatus {
    Complete,
    Partial,  ///< To the nearest point that can be reached.
    Absent,   ///< The start is on no surface.
};

/// The first part of a route.
struct Directions {
    RouteStatus status = RouteStatus::Absent;
    Spot end;
    int link = kNoLink;  ///< None once `end` is on this surface.
    double onward = 0;   ///< The x to make for after that link.
};

struct Route {
    RouteStatus status = RouteStatus::Absent;
    Spot end;
    std::vector<int> links;
};

/// Routes over one graph. Every chaser of an archetype asks the same router, so each search is
/// done once. What it remembers never changes an answer.
class Router {
public:
    explicit Router(Graph graph);
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;

    const Graph& graph() const { return graph_; }
    const SurfaceMap& surfaces() const { return graph_.surfaces(); }

    /// Takes in which mechanisms are there. Call before asking, whenever the tick has changed.
    void observe(const Switches& switches, Tick tick);
    /// Differs whenever what `observe` saw differs.
    std::uint64_t outlook() const { return now_.fingerprint() * 3 + eventually_.fingerprint(); }
    bool open(const Link& link) const { return now_.allows(link); }

    /// `SurfaceMap::spot_at`, remembered, since every chaser asks about the same point in turn.
    Spot spot_at(Vec2 point, Tick tick);

    /// Fewest links, then quickest, without the links in `avoid`. Only when nothing is open does
    /// it count on ground that has yet to come back, and only then on teleports.
    Directions directions(Spot from, const Goal& goal, const std::vector<int>& avoid = {});
    Route route(Spot from, const Goal& goal, const std::vector<int>& avoid = {});

    /// How many links lead from the surface to `goal`; `kNever` if none do.
    int hops(int from, Spot goal);
    /// Whether a route leads from one surface to the other, without a teleport.
    bool connected(int from, int to);
    /// For each surface, whether some route leads there from `from`.
    const std::vector<bool>& reachable(int from, const std::vector<int>& avoid = {});

private:
    enum class Resort { Open, Waiting, Teleporting };
    using FieldKey = std::tuple<std::uint64_t, int, long, Resort, std::vector<int>>;
    using ReachKey = std::tuple<std::uint64_t, int, std::vector<int>>;

    bool usable(int id, Resort resort, const std::vector<int>& avoid) const;
    RouteField& field(Spot goal, Resort resort, const std::vector<int>& avoid);
    RouteField* field_from(int from, Spot goal, const std::vector<int>& avoid);
    std::vector<int> flood(int from, const std::vector<int>& avoid) const;
    /// The same for all surfaces that lead to each other.
    int region(int surface);
    int nearest_refuge(int from, Vec2 point, const std::vector<int>& avoid);
    Spot nearest_reachable(int from, Vec2 point, const std::vector<int>& avoid);

    Graph graph_;
    bool has_teleports_;
    Availability now_;
    Availability eventually_;
    std::pair<std::uint64_t, Tick> observed_{0, -1};
    std::pair<Vec2, Tick> spotted_{{}, kNever};
    Spot spot_;
    std::map<FieldKey, RouteField> fields_;
    std::map<std::uint64_t, std::vector<int>> regions_;
    std::map<ReachKey, std::vector<bool>> reachable_;
    std::map<std::tuple<ReachKey, double, double>, int> nearest_;
};

}  // namespace ledgehound
