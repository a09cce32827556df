#pragma once

#include <deque>

#include "view/scene/moment.hpp"

namespace ledgehound {

struct Particle {
    enum class Form { Puff, Spark, Ring, Star };

    Form form = Form::Puff;
    Colour colour;
    double size = 0;
    Tick life = 0;
    Vec2 velocity;
    Vec2 at;
    Tick age = 0;
};

/// Dust and sparks, which pass through the terrain. Past a limit, the oldest give way.
class Particles {
public:
    /// `count` like `model`, each with up to `spread` more speed in any direction.
    void burst(Vec2 at, const Particle& model, int count = 1, double spread = 0);
    void step();
    void paint(const Moment& moment) const;
    void clear() { particles_.clear(); }
    std::size_t size() const { return particles_.size(); }

private:
    Random random_;
    std::deque<Particle> particles_;
};

}  // namespace ledgehound
