#pragma once

#include "nav/bake/crossing.hpp"
#include "nav/bake/search_limit.hpp"
#include "nav/graph.hpp"

namespace ledgehound {

/// A body falling straight from an edge stays this far out from it.
inline constexpr double kOffEdge = 0.1;

/// The sideways part of a manoeuvre: straight for `aim`, or by way of `via`.
struct Course {
    Site site;
    std::optional<double> via;
    double aim = 0;
    double lip = 0;   ///< The nearest x of the landing to where it turns, or else takes off.
    double drop = 0;  ///< To the lower of that and the aim.
};

/// Tries jumps over one crossing: first by estimate, and then in flight, until its limit of work.
class JumpTrials {
public:
    /// `share` scales that limit.
    JumpTrials(const Crossing& crossing, Probe& probe, double share = 1)
        : crossing_(crossing),
          gait_(crossing.map().gait()),
          probe_(probe),
          limit_(crossing.map(), probe, share) {}

    const Crossing& crossing() const { return crossing_; }
    bool exhausted() const { return limit_.reached(); }

    Course course_by(const Site& site, std::optional<double> via, double aim) const;
    /// When `move` would come down on the landing in empty air, if it can with `margin` to spare.
    std::optional<Tick> arrives(const Course& course, const Move& move, double margin = 0) const;
    /// Proves it on the controller. `run_up` is the share of a full one.
    std::optional<Link> attempt(const Course& course, const Move& move, Tick arrival, Tick turn,
                                double run_up);

private:
    const Crossing& crossing_;
    const Gait& gait_;
    Probe& probe_;
    SearchLimit limit_;
};

}  // namespace ledgehound
