#pragma once

#include "ai/follow/route_keeper.hpp"
#include "ai/follow/timed_planner.hpp"

namespace ledgehound {

/// It stops within this of the end of its route, and stays put until that moves farther.
inline constexpr double kArrivalSlack = 0.2;

/// Follows routes by pressing buttons, for enemies and for `solve`. It takes no link that it has
/// not just predicted from its exact place and speed, and knows no kind of link by name.
///
///                  .---------> Waiting -----.
///                  |                        v
///     Planning <-> Walking <----------> Traversing
///        |         |                        ^
///        '-------> '---------> Recovering --'
class Follower {
public:
    /// Along sheltered ground, to a link's start or to the route's end.
    struct Walking {};
    /// At the start of a link that does not work yet.
    struct Waiting {
        double x = 0;    ///< Of that start.
        Tick ticks = 0;  ///< At rest.
    };
    /// On a link or a recovery jump, which unless it `can_pause` must be finished first.
    struct Traversing {
        Traversal traversal;
        std::uint64_t revision = 0;  ///< Of the switches, when it was last predicted.
        Tick deadline = 0;
        bool can_pause = false;
    };
    /// On no surface: knocked into the air, or wedged.
    struct Recovering {};
    /// Among things that move or vanish: on a timed plan, or waiting in shelter for one.
    struct Planning {
        TimedPlanner planner;
    };
    using State = std::variant<Walking, Waiting, Traversing, Recovering, Planning>;

    struct Tally {
        int flights = 0;
        int misses = 0;    ///< Flights that ended somewhere else than planned.
        int refusals = 0;  ///< Links given up at take-off, and crossings that no timing makes.
    };

    /// The buttons for the next tick.
    Buttons follow(const Agent& agent, const Goal& goal);
    /// In place of `follow`, for a body with nowhere to go: whether it can stay as it is for good.
    bool can_stay(const Agent& agent);
    /// Forgets what it was doing, as after a hit. It will salvage any fall, and route from there.
    void interrupt();

    const State& state() const { return state_; }
    template <typename S>
    bool is() const {
        return std::holds_alternative<S>(state_);
    }
    /// Null unless it is on one.
    const TimedPlan* plan() const;
    /// In the air by its own choice, or running up to that.
    bool committed() const {
        const auto* traversing = std::get_if<Traversing>(&state_);
        return traversing ? !traversing->can_pause : plan() && airborne_;
    }
    /// Whether it can let go of the buttons for `ticks`, and carry on unharmed.
    bool can_pause(const Agent& agent, Tick ticks) const;

    /// After `follow`: for how many more ticks `buttons` would do, if the goal stayed put.
    Hold clear_run(const Agent& agent, Buttons buttons) const;

    /// Where it last stood.
    Spot spot() const { return spot_; }
    const Goal& goal() const { return goal_; }
    const Directions& directions() const { return route_.directions(); }
    const Closures& closures() const { return route_.closures(); }
    const std::vector<Blockage>& blockages() const { return route_.blockages(); }
    const Tally& tally() const { return tally_; }
    /// Whether it stands at the end of its route, complete or not.
    bool arrived() const { return arrived_; }
    /// What of the graph it will probably read when it next follows on the ground.
    const Graph::WalkHints& prefetch_hints() const { return prefetch_hints_; }

private:
    // Each gives the buttons, or nothing if it has changed to a state that must give them.
    std::optional<Buttons> run(Walking& walking, const Agent& agent);
    std::optional<Buttons> run(Waiting& waiting, const Agent& agent);
    std::optional<Buttons> run(Traversing& traversing, const Agent& agent);
    std::optional<Buttons> run(Recovering& recovering, const Agent& agent);
    std::optional<Buttons> run(Planning& planning, const Agent& agent);
    std::nullopt_t change(State next);

    /// Finds its place and its route. False if it is on no surface.
    bool orient(const Agent& agent);
    /// Whether walking to `link` on surface `from` has led it astray, to where it now stands.
    bool slipped(const Agent& agent, int from, int link) const;
    bool needs_plan(const Agent& agent) const;
    /// There must be one.
    const Link& next_link(const Agent& agent) const;
    /// The x on this surface that the route leads to.
    double waypoint(const Agent& agent) const;
    Buttons walk_to_end(const Agent& agent);
    std::optional<Traversal> try_link(const Agent& agent, bool retry);
    std::nullopt_t begin(const Traversal& traversal, const Agent& agent);
    void miss(int link, Tick now);

    State state_;
    Goal goal_;
    Spot spot_;
    RouteKeeper route_;
    Tick next_prediction_ = 0;
    int last_miss_ = kNoLink;
    bool airborne_ = false;
    bool arrived_ = false;
    Tally tally_;
    Graph::WalkHints prefetch_hints_{};
};

}  // namespace ledgehound
