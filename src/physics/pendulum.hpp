#pragma once

#include <memory>
#include <vector>

#include "core/box.hpp"

class b2Body;
class b2World;

namespace ledgehound {

/// A chain of Box2D bodies on revolute joints, which hangs from the origin and meets no terrain.
/// Like `Debris`, it is for show.
class Pendulum {
public:
    /// `weighted` makes its last link heavy, as with a lantern on it.
    Pendulum(double length, bool weighted);
    ~Pendulum();

    /// Its joints at rest, from the hook to the tip.
    static std::vector<Vec2> hanging(double length);

    /// Brings the links within `zone` toward `speed` sideways, by `share` of the difference.
    void push(const Box& zone, double speed, double share);
    void step();
    bool at_rest() const;
    /// From the hook to the tip. `alpha` is how far it is from the step before to the last.
    std::vector<Vec2> joints(double alpha = 1) const;

private:
    std::unique_ptr<b2World> world_;
    std::vector<b2Body*> links_;
    std::vector<Vec2> joints_;
    std::vector<Vec2> previous_;
    double link_length_;
};

}  // namespace ledgehound
