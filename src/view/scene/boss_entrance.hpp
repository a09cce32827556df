#pragma once

#include "view/scene/bosses.hpp"
#include "view/scene/moment.hpp"

namespace ledgehound {

/// A boss's name across the screen, as it appears.
class BossEntrance {
public:
    void notice(const Event& event, const World& world);
    void clear() { name_.clear(); }
    void draw(sf::RenderTarget& target, const Moment& moment) const;

private:
    std::string name_;
    Tick began_ = 0;
};

}  // namespace ledgehound
