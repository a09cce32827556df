#pragma once

#include <deque>

#include "sim/world.hpp"

namespace ledgehound {

struct Moment;

/// A noise, as a ring that grows to the distance at which a grunt hears it through open air.
struct NoiseRing {
    static constexpr double kGrowTicks = 22;
    static constexpr Tick kLife = 45;

    Noise noise;
    double carry = 0;  ///< Tiles.
    Tick made = 0;

    /// From 0 to 1, at a tick that may be fractional.
    double age(double tick) const { return std::clamp((tick - made + 1) / kLife, 0.0, 1.0); }
    double radius(double tick) const;
};

/// The last moment's noises. One that an earlier ring stands for gets none of its own.
class NoiseRings {
public:
    static constexpr std::size_t kMost = 6;

    /// Leaves out those that do not carry into `visible`.
    void after_tick(const World& world, const Box& visible);
    void paint(const Moment& moment) const;
    void clear() { rings_.clear(); }

    const std::deque<NoiseRing>& rings() const { return rings_; }

private:
    std::deque<NoiseRing> rings_;
    bool overheard_ = false;  ///< An enemy nearby has not noticed the player.
};

}  // namespace ledgehound
