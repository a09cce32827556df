#pragma once

#include <deque>

#include "view/scene/moment.hpp"

namespace ledgehound {

/// The pads of springs and the belts of conveyors, along the upper sides of their pieces.
class Treads {
public:
    /// In tiles. A piece that is no thicker is all tread, and needs no body behind it.
    static constexpr double kDepth = 0.5;

    void notice(const Event& event, Tick now);
    void clear() { throws_.clear(); }
    /// The painter's frame must be that of the piece at its place in the file.
    void paint(const Moment& moment, const Mechanism& mechanism) const;

private:
    struct Throw {
        Vec2 feet;
        Tick tick = 0;
    };

    /// How far a pad from `a` to `b` is pressed in, from about -1 to 1.
    double squeeze(const Moment& moment, const Mechanism& mechanism, Vec2 a, Vec2 b) const;

    std::deque<Throw> throws_;  ///< The latest first.
};

}  // namespace ledgehound
