#pragma once

#include "nav/graph/surface_map.hpp"

namespace ledgehound {

/// One press of the teleport button. During its cooldown that does nothing.
class TeleportExecutor {
public:
    explicit TeleportExecutor(Spot landing) : landing_(landing) {}

    Buttons buttons(const Body& /*body*/, Tick /*now*/, const SurfaceMap& /*map*/) {
        pressed_ = true;
        return {Button::Teleport};
    }

    bool pressed() const { return pressed_; }
    Spot landing() const { return landing_; }
    int to() const { return landing_.surface; }

private:
    Spot landing_;
    bool pressed_ = false;
};

}  // namespace ledgehound
