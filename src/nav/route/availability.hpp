#pragma once

#include <cstdint>

#include "nav/graph.hpp"
#include "physics/switches.hpp"

namespace ledgehound {

/// Which mechanisms a route may count on being there, and which on being gone.
class Availability {
public:
    Availability() = default;
    /// A state counts if the mechanism is in it at `tick` or will be within `patience`.
    Availability(const Terrain& terrain, const Switches& switches, Tick tick, Tick patience);

    bool allows(const Link& link) const;
    std::uint64_t fingerprint() const { return fingerprint_; }

    /// Until this tick, only a change of the switches makes a difference.
    Tick holds_until() const { return holds_until_; }

private:
    std::vector<bool> present_;
    std::vector<bool> absent_;
    std::uint64_t fingerprint_ = 0;
    Tick holds_until_ = 0;
};

}  // namespace ledgehound
