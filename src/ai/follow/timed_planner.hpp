#pragma once

#include "ai/agent.hpp"
#include "nav/timed/timed_plan.hpp"

namespace ledgehound {

/// Keeps one body supplied with a `TimedPlan`. A search can take many ticks of the shared
/// allowance, so it starts from where the body will be, and the body carries on meanwhile:
///
///     now         root
///      |-- lead ---|-- the new plan ---------->
///      '-- the old plan, or a wait ------>
///
/// A plan that comes too late is sought again with a longer lead.
class TimedPlanner {
public:
    /// Call first, each tick. It drops a plan that is over, or that no longer holds.
    void check(const Agent& agent);
    /// Sees that there is a plan that keeps the body alive, unless it is `sheltered` and needs
    /// none.
    void keep_alive(const Agent& agent, bool sheltered);
    /// Works toward a plan for `goal`. With no plan, the body walks to `wait_at` meanwhile, if that
    /// is a place. Returns what is in the way if no timing gets there.
    std::optional<Blockage> seek(const Agent& agent, const Goal& goal, const Closures& closures,
                                 Spot wait_at);

    /// Whether the plan was made for this goal, near enough, and is still taking the body there.
    bool serves(const Agent& agent, const Goal& goal) const;
    /// For the tick after `now`.
    Buttons buttons(const Body& body, Tick now, const SurfaceMap& map) const;
    /// Null if there is none.
    const TimedPlan* plan() const { return plan_.get(); }

private:
    /// What a plan was made for.
    struct Purpose {
        Goal goal;
        std::uint64_t outlook = 0;
        Spot exposed_finish;  ///< None if it ends in a shelter.
    };

    struct Pending {
        TimedSearch search;
        Tick began = 0;
        Inputs lead_in;  ///< From then to the search's root.
        std::optional<Purpose> purpose;
    };

    /// The body as it will be when it first stands on a surface, `lead` or more from now.
    struct Root {
        Body body;
        Spot spot;
        Tick tick = 0;
        Switches switches;
        Inputs lead_in;
    };

    /// Plays the plan ahead again, and drops it if it no longer holds.
    void replay(const Agent& agent);
    /// Pays for having played it ahead, reserves its ground, and follows it from now on.
    void take_on(const Agent& agent, TimedPlan plan);
    std::optional<Root> root_after(const Agent& agent, Tick lead) const;
    Tick survival_time(const Agent& agent) const;
    void begin_travel(const Agent& agent, const Goal& goal, const Closures& closures);
    /// False while it is still searching, and for one tick more if this one's allowance cannot pay
    /// for playing the plan ahead, and the body is not yet at its root.
    static bool think(const Agent& agent, std::shared_ptr<Pending>& pending, bool in_danger);
    bool adopt(const Agent& agent, const Pending& found);

    // Copies of a world share these until one of them changes.
    std::shared_ptr<const TimedPlan> plan_;
    std::shared_ptr<Pending> travel_;
    std::shared_ptr<Pending> escape_;

    std::optional<Purpose> purpose_;  ///< None for a plan that only escapes.
    Spot wait_at_;
    Tick lead_ = 0;  ///< Beyond the least.
    Tick next_travel_ = 0;
    Tick next_escape_ = 0;
};

/// How long before it would have to brake a body starts to plan, which is time for most plans.
inline constexpr Tick kLeastPlanLead = 8;

}  // namespace ledgehound
