#pragma once

#include <memory>

#include "ai/lookout.hpp"

namespace ledgehound {

class Forethought;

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
    friend class Forethought;

    /// A copy to be run ahead of time, which does not itself think ahead.
    Follower imagined() const;
    std::vector<Manoeuvre> plans(const Link& link, const SurfaceMap& map) const;
    Buttons fly(const Agent& agent);
    void finish_flight(const Agent& agent);
    std::optional<Pilot> stray(const Agent& agent, Spot here);
    Buttons salvage(const Agent& agent);
    void plan(const Agent& agent, const Goal& goal);
    Buttons walk_to_end(const Agent& agent);
    Buttons take_link(const Agent& agent);
    Buttons walk(const Agent& agent, double x);

    std::optional<Pilot> choose_jump(const Agent& agent, const Link& link);
    std::optional<Pilot> choose_crossing(const Agent& agent, const Link& link);
    bool out_of_patience(const Agent& agent, const Link& link);
    Buttons take_off(const Agent& agent, const Pilot& pilot);
    void commit(const Pilot& pilot, const Switches& switches, Tick now);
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

    Lookout lookout_;

    /// How far ahead it must think to be done in time. Zero until a crossing has needed that.
    Tick lead_ = 0;
    std::shared_ptr<const Forethought> forethought_;

    std::vector<int> avoided_;
    Tick failed_at_ = 0;
    int last_miss_ = kNoLink;
    bool imaginary_ = false;
    Tally tally_;
};

}  // namespace ledgehound
