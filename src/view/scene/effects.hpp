#pragma once

#include <deque>

#include "physics/debris.hpp"
#include "view/scene/moment.hpp"

namespace ledgehound {

/// Dust, sparks and debris. They start from events and move by ticks.
class Effects {
public:
    explicit Effects(const Terrain& terrain) : debris_(terrain) {}

    /// Leaves out what happens far outside `visible`.
    void after_tick(const World& world, const Box& visible);
    void paint_debris(const Moment& moment) const;
    void paint_particles(const Moment& moment) const;
    void clear();

private:
    enum class Form { Puff, Spark, Ring, Star };

    struct Particle {
        Form form = Form::Puff;
        Colour colour;
        double size = 0;
        Tick life = 0;
        Vec2 velocity;
        Vec2 at;
        Tick age = 0;
    };

    /// What a shard of debris looks like. With no drawing it is rubble.
    struct Look {
        const Drawing* drawing = nullptr;
        Vec2 scale;
    };

    void react(const World& world, const Event& event);
    void celebrate(Vec2 at, Colour colour, double size);
    void scrape_wall(const Character& character);
    void kick_wall(const Event& jump, int side);
    void show_hold(const Character& character);
    void kick_up_dust(const Event& landing, double impact);
    void show_blow(const Event& blow, Vec2 direction);
    void show_block(const World& world, const Event& block);
    void show_death(const World& world, const Event& death, Vec2 direction);
    void show_fury(const Event& event);
    void smash(const World& world, const Prop& prop, int way);
    void show_change(const World& world, int mechanism, bool vanished);
    /// `count` like `model`, each with up to `spread` more speed in any direction.
    void burst(Vec2 at, const Particle& model, int count = 1, double spread = 0);
    void disarm(const Event& death, Vec2 velocity);
    void shatter(const Polygon& shape, const Pose& pose);
    void throw_shard(Debris::Shard shard, const Look& look, Vec2 velocity);

    Random random_;
    std::deque<Particle> particles_;
    Debris debris_;
    std::array<Look, Debris::kMost> looks_;  ///< By a shard's tag.
    int thrown_ = 0;
};

}  // namespace ledgehound
