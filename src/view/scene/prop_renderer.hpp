#pragma once

#include <map>

#include "physics/pendulum.hpp"
#include "view/scene/moment.hpp"

namespace ledgehound {

/// Paints a level's props, and swings those in view that hang. Only one that moves has bodies.
class PropRenderer {
public:
    static constexpr std::size_t kMostSwinging = 16;

    void after_tick(const World& world, const Box& visible);
    void paint(const Moment& moment) const;
    void clear() { swinging_.clear(); }

private:
    /// `zone` is in the world.
    void push(const World& world, std::size_t index, const Box& zone, double speed, double share);

    std::map<std::size_t, Pendulum> swinging_;  ///< By place in the level's list.
};

}  // namespace ledgehound
