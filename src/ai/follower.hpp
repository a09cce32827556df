#pragma once

#include "ai/agent.hpp"
#include "nav/flight.hpp"

namespace ledgehound {

/// Follows routes by pressing buttons, for enemies and for `solve`. It makes no jump that it has
/// not just rehearsed from its exact place and speed.
class Follower {
public:
    struct Tally {
        int flights = 0;
        int misses = 0;    ///< Flights that ended somewhere else than planned.
        int refusals = 0;  ///< Links given up at take-off.
    };

    /// The buttons for the next tick.
    Buttons follow(const Agent& agent, const Goal& goal);

    /// Takes `link` next, whatever the best route is. It must be standing where that link leaves.
    void insist_on(int link) { insisted_ = link; }

    /// Forgets the plan, as after a hit. It will salvage any fall and plan again where it lands.
    void interrupt();

    /// In the middle of a manoeuvre, which must be finished before anything else.
    bool committed() const { return pilot_.has_value(); }
    const std::optional<Pilot>& pilot() const { return pilot_; }
    /// Where it last stood.
    Spot spot() const { return spot_; }
    const Directions& directions() const { return directions_; }
    const Goal& goal() const { return goal_; }
    /// Links that failed lately.
    const std::vector<int>& avoided() const { return avoided_; }
    const Tally& tally() const { return tally_; }
    /// Whether it stands at the end of its route, complete or not.
    bool arrived() const { return arrived_; }

private:
    Buttons fly(const Agent& agent);
    void finish_flight(const Agent& agent);
    Buttons salvage(const Agent& agent);
    void plan(const Agent& agent, const Goal& goal);
    Buttons walk_to_end(const Agent& agent);
    Buttons take_link(const Agent& agent);
    Buttons walk(const Agent& agent, double x);
    bool try_takeoff(const Agent& agent, const Link& link);
    bool gets_across(const Agent& agent, const Pilot& pilot) const;
    void commit(const Agent& agent, const Pilot& pilot);
    void miss(const Agent& agent);
    void avoid(const Agent& agent, int link);

    Goal goal_;
    Spot spot_;
    Directions directions_;
    std::optional<Pilot> pilot_;
    std::uint64_t revision_ = 0;  ///< Of the switches, when the flight was last rehearsed.
    Tick flight_deadline_ = 0;

    int insisted_ = kNoLink;
    bool planned_ = false;
    std::uint64_t planned_outlook_ = 0;
    Vec2 planned_point_;
    Tick waited_ = 0;
    Tick next_try_ = 0;
    bool arrived_ = false;

    std::optional<double> dodge_x_;  ///< Where it stands instead, while its way is dangerous.
    Tick next_lookout_ = 0;

    std::vector<int> avoided_;
    Tick failed_at_ = 0;
    int last_miss_ = kNoLink;
    bool imaginary_ = false;  ///< A copy, run ahead of time by `gets_across`.
    Tally tally_;
};

}  // namespace ledgehound
