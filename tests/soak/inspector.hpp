#pragma once

#include <map>

#include "sim/world.hpp"

namespace ledgehound::soak {

/// Watches a world, tick after tick, for what must never happen.
class Inspector {
public:
    /// A chaser with a whole route must get on within this long, plus a few cycles of any mechanism
    /// that it may be waiting for.
    static constexpr Tick kPatience = 25 * kTicksPerSecond;

    /// The first fault in words, or nothing.
    std::optional<std::string> inspect(const World& world);
    /// After a retry.
    void forget() { chases_.clear(); }

private:
    /// What is left of a route: links as the router counts them, then tiles.
    using Remainder = std::pair<std::size_t, double>;

    struct Pursuit {
        Tick since = 0;  ///< It last got on.
        Vec2 from;       ///< Where it was then.
        Vec2 quarry;
        Remainder least;
        std::uint64_t outlook = 0;  ///< The doors under which that was measured.
        Tick cycle = 0;             ///< The longest that it has met since.
    };

    static Remainder remainder_of(const Route& route, Spot from, const Graph& graph);
    std::optional<std::string> inspect_pursuit(const Enemy& enemy, const World& world,
                                               Probe& probe);

    Tick now_ = 0;
    std::map<int, Pursuit> chases_;  ///< By enemy.
};

}  // namespace ledgehound::soak
