#pragma once

#include "ai/agent.hpp"
#include "nav/flight.hpp"

namespace ledgehound {

/// Watches the way ahead of a walker for whatever moves or vanishes.
class Lookout {
public:
    /// Call each tick that the body walks toward `bound`, on its own surface. Returns a jump if
    /// walking will not do.
    std::optional<Pilot> watch(const Agent& agent, Spot here, Spot bound, const Goal& goal);
    /// Where to stand instead, while the way is dangerous.
    std::optional<double> refuge() const { return refuge_; }

private:
    std::optional<double> refuge_;
    Tick next_look_ = 0;

    // While these stay the same, it need not look again before `quiet_until_`.
    double bound_x_ = 0;
    std::uint64_t revision_ = 0;
    Tick quiet_until_ = 0;
};

}  // namespace ledgehound
