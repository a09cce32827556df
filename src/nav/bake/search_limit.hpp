#pragma once

#include "nav/graph/surface_map.hpp"

namespace ledgehound {

/// Ends a search that is taking too long, by the probe's count of its work. A search that succeeds
/// nearly always does so early, and the limit is far beyond that for an ordinary body. It is
/// tighter for one whose jumps last long, since those cost more and there are more to try.
class SearchLimit {
public:
    /// `share` is 1 for the natural jumps between two surfaces.
    SearchLimit(const SurfaceMap& map, const Probe& probe, double share = 1)
        : probe_(probe), start_(probe.effort()) {
        const double brevity = std::min(kOrdinaryJump / map.jump_table().longest(), 1.0);
        limit_ = share * std::max(kOrdinaryLimit * brevity * brevity, kLeastLimit);
    }

    bool reached() const { return probe_.effort() - start_ > limit_; }

private:
    static constexpr double kOrdinaryJump = 1.5 * kTicksPerSecond;
    /// In searches of the terrain: about 20 ms and 2 ms.
    static constexpr double kOrdinaryLimit = 200'000;
    static constexpr double kLeastLimit = 20'000;

    const Probe& probe_;
    unsigned start_;
    double limit_ = 0;
};

}  // namespace ledgehound
