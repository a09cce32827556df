#pragma once

#include "view/scene/particles.hpp"
#include "view/scene/shards.hpp"

namespace ledgehound {

/// Chooses the dust, sparks and debris for each event. They move by ticks.
class Effects {
public:
    explicit Effects(const Terrain& terrain) : shards_(terrain) {}

    /// Leaves out what happens far outside `visible`.
    void after_tick(const World& world, const Box& visible);
    void paint_debris(const Moment& moment) const { shards_.paint(moment); }
    void paint_particles(const Moment& moment) const { particles_.paint(moment); }
    void clear();

private:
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

    Random random_;
    Particles particles_;
    Shards shards_;
};

}  // namespace ledgehound
