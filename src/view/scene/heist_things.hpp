#pragma once

#include "view/scene/ground/machinery.hpp"

// Plates, bells, hiding places, the doorways of reserves, and what the player carries.
namespace ledgehound {

/// When each plate was last stood on.
class PlateTimers {
public:
    void after_tick(const World& world);
    void clear() { pressed_.clear(); }
    /// The share of its hold that is left: 1 while it is stood on, and 0 once it is up.
    double left(const World& world, std::size_t plate) const;

private:
    std::map<std::size_t, Tick> pressed_;
};

void paint_plates(const Moment& moment, const Machinery& machinery, const PlateTimers& timers);
void paint_bells(const Moment& moment);
void paint_hiding_places(const Moment& moment);
/// The curtain that is drawn over a hidden player.
void paint_drawn_curtain(const Moment& moment);
void paint_reserve_doorways(const Moment& moment);
/// The relic on the player's back, and the keys not yet used.
void paint_carried(const Moment& moment, const Machinery& machinery);

}  // namespace ledgehound
