#pragma once

#include "sim/stage.hpp"

namespace ledgehound {

/// Far enough past an edge, or below a floor, to be clear of it.
inline constexpr double kJustPast = 0.1;

/// The terrain with all that can ever be out of the way left out.
class Obstacles {
public:
    /// `levers` says which of the level's can be thrown.
    Obstacles(const Stage& stage, const std::vector<bool>& levers);

    bool may_be_there(int mechanism) const { return there_[mechanism]; }
    bool may_be_gone(int mechanism) const { return gone_[mechanism]; }
    bool between(Vec2 a, Vec2 b);
    /// False if the gap that `point` is in is too low or too narrow for a box of that size.
    bool leave_room(Vec2 point, Vec2 size);
    bool bury(Vec2 point) { return probe_.inside(point, Material::Solid); }
    Probe& probe() { return probe_; }

private:
    std::vector<bool> there_;
    std::vector<bool> gone_;
    Probe probe_;
};

/// How a drop straight down ends.
struct Drop {
    Vec2 feet;
    bool lands = false;
    bool spiked = false;

    Drop(Vec2 from, const Gait& gait, Probe& probe);
    bool fatal() const { return spiked || !lands; }
};

}  // namespace ledgehound
