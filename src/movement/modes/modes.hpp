#pragma once

#include "movement/mover.hpp"

// The ways of moving other than on the ground and through the air. controller.cpp says when.
namespace ledgehound {

/// One tick of one body, as each mode of the controller is given it.
struct StepContext {
    Body& body;
    Buttons buttons;
    Buttons before;  ///< Held on the last tick.
    const Gait& gait;
    Probe& probe;
    Mover& mover;
    StepReport& report;

    bool pressed(Button button) const { return buttons.has(button) && !before.has(button); }
    /// Whether up or down takes hold of something that is climbed at `speed`. One that is merely
    /// held waits until a jump is no quicker than climbing.
    bool reaches_for_hold(double speed) const {
        return buttons.vertical() != 0 && !body.letting_go &&
               (buttons.vertical() != before.vertical() || -body.velocity.y <= speed);
    }
    /// Whether a wall that is `gap` to one side is the side of the level, which gives no hold.
    bool is_level_side(int side, double gap) const {
        const Box& bounds = probe.terrain().bounds();
        const double front = body.position.x + side * (gait.width / 2 + gap + 2 * kSlop);
        return side < 0 ? front < bounds.min.x : front > bounds.max.x;
    }
    void take_hold(Grip grip) const {
        body.grip = grip;
        body.ground.reset();
        body.velocity.y = body.drift = body.dropping = 0;
        body.sprung = body.lunging = body.crawl_way = 0;
        body.wall = {};
        report.took_hold = true;
    }
};

// For each grip, one function takes hold if it can, and one moves a body that has hold.

void catch_ladder(const StepContext& step);
void climb_ladder(const StepContext& step);

void catch_wall(const StepContext& step);
/// The same for a crawler that has just walked `dx` off an edge.
void crawl_over_edge(const StepContext& step, double dx);
void crawl(const StepContext& step);

void catch_ledge(const StepContext& step);
void pull_up(const StepContext& step);
/// For a body that is leaving a ledge on `side` by choice: it must not grab it again.
void leave_ledge(const StepContext& step, int side);

/// In the air: notes a wall that it slides down, or is near enough to jump from.
void feel_for_wall(const StepContext& step);

/// The speed of the conveyor that a grounded body stands on, or zero.
double conveyor_under(const StepContext& step);
/// The throw of a spring that a grounded body is on, or has crossed since `from_x`; or zero.
double spring_under(const StepContext& step, double from_x);

}  // namespace ledgehound
