#pragma once

#include <map>
#include <queue>

#include "nav/route/availability.hpp"
#include "nav/route/route_field.hpp"

namespace ledgehound {

/// Where someone wants to be.
struct Goal {
    Vec2 point;
    Spot spot;              ///< None if this body cannot stand there.
    double stand_back = 0;  ///< From wherever the route ends, to leave room for others.
    /// If it is a place, the route must not pass it: so it comes to `spot` from the far side.
    Spot cut;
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
    /// The same for changes that last: doors, and ground that has gone for good.
    std::uint64_t lasting_outlook() const { return eventually_.fingerprint(); }
    bool open(const Link& link) const { return now_.allows(link); }

    /// `SurfaceMap::spot_at`, remembered, since every chaser asks about the same point in turn.
    Spot spot_at(Vec2 point, Tick tick);

    /// Fewest links, then quickest, without the `closures`. Only when nothing is open does
    /// it count on ground that has yet to come back, and only then on links of last resort.
    Directions directions(Spot from, const Goal& goal, const Closures& closures = {});
    Route route(Spot from, const Goal& goal, const Closures& closures = {});

    /// How many links lead from `from` to `goal`; `kNever` if none do. See `RouteField::hops`.
    int hops(Spot from, Spot goal);
    /// How long the route takes, in ticks, with no waiting. Infinite if there is none, or if it
    /// needs a link of last resort.
    double ticks(Spot from, const Goal& goal);
    /// Whether a route leads from one surface to the other, with no link of last resort.
    bool connected(int from, int to);
    /// The same both ways, which takes no search.
    bool in_one_region(int a, int b);
    /// For each surface, whether some route leads there from `from`.
    const std::vector<bool>& reachable(int from);

private:
    enum class Resort { Open, Waiting, Last };
    using FieldKey = std::tuple<std::uint64_t, int, long, Resort, Closures>;
    using Fields = std::map<FieldKey, RouteField>;
    using ReachKey = std::tuple<std::uint64_t, int, Closures>;

    /// Goals are rounded to this, so that one search serves while the target shuffles about.
    static constexpr double kGoalGrid = 1;

    template <typename Map>
    static void forget_if_full(Map& memory, std::size_t most) {
        if (memory.size() > most) memory.clear();
    }

    bool usable(const Link& link, Resort resort) const;
    RouteField& field(Spot goal, Resort resort, const Closures& closures);
    RouteField* field_from(Spot from, Spot goal, const Closures& closures,
                           Resort latest = Resort::Last);
    /// The sections that routes lead to from one.
    std::vector<int> flood(int from, const Closures& closures) const;
    /// The same for all surfaces that lead to each other.
    int region(int surface, Resort resort = Resort::Last);

    // In nearest_reachable.cpp.
    /// Where in a section to wait for a target at `point`. None if it is no place to wait.
    Spot waiting_place(int section, Vec2 point, const Closures& closures) const;
    int nearest_refuge(int from, Vec2 point, const Closures& closures);
    Spot nearest_reachable(Spot from, Vec2 point, const Closures& closures);

    Graph graph_;
    bool has_last_resort_;
    Availability now_;
    Availability eventually_;
    std::pair<std::uint64_t, Tick> observed_{0, -1};
    std::pair<Vec2, Tick> spotted_{{}, kNever};
    Spot spot_;
    Fields fields_;
    std::queue<Fields::iterator> field_order_;  ///< Oldest first.
    std::map<std::pair<std::uint64_t, Resort>, std::vector<int>> regions_;
    std::map<std::pair<std::uint64_t, int>, std::vector<bool>> reachable_;
    std::map<std::tuple<ReachKey, double, double>, int> nearest_;
};

}  // namespace ledgehound
