#include "movement/controller.hpp"
#include "movement/modes/modes.hpp"

namespace ledgehound {
namespace {

/// The hands feel for a top this far in front of the body: near for a thin wall, then far.
constexpr std::array kHandReaches{0.06, 0.3};
/// And this far above it.
constexpr double kHandRise = 0.05;
/// The feet pass this far over the top, if there is room, to clear a lip that is higher.
constexpr double kLipClearance = 0.25;
/// It hangs for this long first, so that the catch is seen and can be refused.
constexpr Tick kHangTicks = 5;

/// The top of what is at `x`, between the feet and the hands, if it can be pulled up on.
std::optional<double> ledge_top(const StepContext& step, double x, double lowest) {
    const double hands = step.body.position.y - step.gait.height - kHandRise;
    const auto top = step.probe.ray({x, hands}, {x, lowest}, {Material::Solid});
    if (!top || !step.gait.can_stand_on(top->normal)) return std::nullopt;
    const bool moves = top->mechanism != kFixed &&
                       step.probe.terrain().mechanisms()[top->mechanism].piece().moves();
    return moves ? std::nullopt : std::optional(top->point.y);
}

/// Where the feet go, up and then across, to be over a ledge that is `reach` ahead.
std::optional<Vec2> way_over(const StepContext& step, double reach) {
    const Vec2 feet = step.body.position;
    const int side = step.body.facing;
    const auto top = ledge_top(step, feet.x + side * (step.gait.width / 2 + reach), feet.y);
    if (!top || *top > feet.y - kSlop) return std::nullopt;

    const Box box = step.mover.box();
    Vec2 up{0, *top - kLipClearance - feet.y};
    if (const auto ceiling = step.probe.sweep(box, up, {})) up = up * ceiling->time;
    const Vec2 across{side * reach, 0};
    const Vec2 down{0, kLipClearance + kLeastSnap};
    if (step.probe.sweep(box.moved(up), across, {})) return std::nullopt;
    const auto ground = step.probe.sweep(box.moved(up + across), down, {});
    const bool safe = ground && step.gait.can_stand_on(ground->normal) &&
                      !step.probe.meets_spikes(box.moved(up + across), down * ground->time);
    return safe ? std::optional(feet + up + across) : std::nullopt;
}

}  // namespace

void catch_ledge(const StepContext& step) {
    Body& body = step.body;
    const Buttons held = step.buttons;
    const bool wants = held.direction() != 0 || held.has(Button::Up) || held.has(Button::Jump);
    const bool dropping = held.has(Button::Down) || body.dropping > 0 ||
                          (body.grab_block > 0 && body.facing == body.left_ledge);
    if (body.grounded() || body.velocity.y < 0 || !wants || dropping) return;
    for (const double reach : kHandReaches) {
        if (const auto over = way_over(step, reach)) {
            step.take_hold(Grip::Ledge);
            body.hold = *over;
            body.hanging = kHangTicks;
            return;
        }
    }
}

void leave_ledge(const StepContext& step, int side) {
    const Gait& gait = step.gait;
    // Until its hands are below the ledge, however it falls.
    const double gravity = gait.gravity * gait.fall_gravity_scale * gait.apex_gravity_scale;
    const double slowest =
        std::min(gait.max_fall_speed, gait.wall_jump ? gait.wall_slide_speed : HUGE_VAL);
    const double depth = gait.height + kHandRise;
    step.body.left_ledge = side;
    step.body.grab_block = to_ticks(std::sqrt(2 * depth / gravity) + depth / slowest);
}

void pull_up(const StepContext& step) {
    Body& body = step.body;
    const Vec2 left = body.hold - body.position;
    const int side = sign(left.x);
    const double hands = body.hold.x + side * step.gait.width / 2;
    body.velocity = {};
    if (step.buttons.has(Button::Down) || step.buttons.direction() == -side ||
        !ledge_top(step, hands, body.hold.y + kLipClearance + kLeastSnap)) {
        body.grip = Grip::None;
        return leave_ledge(step, side);
    }
    body.facing = side;
    if (body.hanging > 0) return count_down(body.hanging);

    const double stride = step.gait.pull_up_speed * kTickSeconds;
    const double rise = std::clamp(-left.y, 0.0, stride);
    const double across = std::min(std::abs(left.x), stride - rise);
    const bool blocked = step.mover.advance({0, -rise + kSlop / 10}, {}) ||
                         step.mover.advance({side * across, 0}, {});
    body.velocity = Vec2{side * across, -rise} / kTickSeconds;
    if (!blocked && across < std::abs(left.x)) return;
    body.grip = Grip::None;
    body.velocity = {};
    if (!step.mover.settle(kLipClearance + kLeastSnap)) leave_ledge(step, side);
}

}  // namespace ledgehound
