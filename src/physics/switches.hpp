#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "physics/terrain.hpp"

namespace ledgehound {

/// The ticks during which a mechanism is gone: `from` up to but not including `until`.
struct Outage {
    Tick from = kNever;
    Tick until = kNever;

    bool covers(Tick tick) const { return from <= tick && tick < until; }
    bool operator==(const Outage&) const = default;
};

/// All that play can change about the terrain: which doors are open and what has crumbled.
class Switches {
public:
    explicit Switches(const Terrain& terrain);

    /// Whether the mechanism is there at `tick`, which may be in the future.
    bool present(int mechanism, Tick tick) const;
    const Outage& outage(int mechanism) const { return outages_[mechanism]; }
    /// A hash of every change so far, by which a plan can tell that it is stale.
    std::uint64_t revision() const { return revision_; }

    /// Opens the closed doors called `name` and closes the open ones, from the next tick.
    void toggle_doors(std::string_view name, Tick now);
    /// Someone stands on `mechanism`, which may be `kFixed`. True if that sets it crumbling.
    bool tread(int mechanism, Tick now) { return mechanism != kFixed && crack(mechanism, now); }

private:
    bool crack(int mechanism, Tick now);
    void set(std::size_t mechanism, Outage outage);

    const Terrain* terrain_;
    std::vector<Outage> outages_;
    std::uint64_t revision_ = 0;
};

}  // namespace ledgehound
