#pragma once

#include "view/scene/moment.hpp"

namespace ledgehound {

/// Red at the edges of the view while the alarm is up. The middle stays clear.
class AlarmPulse {
public:
    void notice(const Event& event, Tick now);
    void clear() { called_.reset(); }
    void paint(const Moment& moment) const;

private:
    std::optional<Tick> called_;  ///< When the alarm last told the guards where the player is.
};

}  // namespace ledgehound
