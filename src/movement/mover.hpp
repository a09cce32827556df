#pragma once

#include "movement/body.hpp"
#include "movement/gait.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// Ground this far below is followed even with no step height.
inline constexpr double kLeastSnap = 0.02;

/// The controller's collision half: moves a body through the terrain, and never into it.
class Mover {
public:
    Mover(Body& body, const Gait& gait, Probe& probe, StepReport& report)
        : body_(body), gait_(gait), probe_(probe), report_(report) {}

    /// Goes `dx` along the ground, up and down slopes and small steps, and off any edge.
    void walk(double dx);
    /// Goes through the air, sliding along walls and ceilings, until it lands.
    void fly(Vec2 move);
    /// Is moved by the mechanism `by`, as far as everything else allows. Velocity is untouched.
    void shove(Vec2 move, int by);

    /// Stands on ground up to `depth` below. With none there, it is in the air.
    bool settle(double depth);

    std::optional<Contact> ground_within(double depth);
    bool only_on_one_ways();
    Box box() const { return gait_.box(body_.position); }
    Filter filter() const;

    /// Moves until something is in the way, and returns that.
    std::optional<Contact> advance(Vec2 move, const Filter& filter);
    void stand_on(const Contact& contact);

private:
    void land(const Contact& contact);
    void bump(Vec2 normal);
    bool step_up(double dx);
    bool round_corner(Vec2 move);

    Body& body_;
    const Gait& gait_;
    Probe& probe_;
    StepReport& report_;
};

}  // namespace ledgehound
