#include "movement/controller.hpp"

#include "movement/carry.hpp"
#include "movement/depenetration.hpp"
#include "movement/mover.hpp"

namespace ledgehound {
namespace {

/// A drop ignores one-ways for this far, which is past the one underfoot and short of the next.
constexpr double kDropDepth = 0.15;
/// A drop starts at this speed, so that it shows at once.
constexpr double kDropSpeed = 3;

/// Apex gravity lasts until the fall reaches this share of the jump's speed.
constexpr double kApexBand = 0.12;

/// One tick of one body: what the buttons do to its velocity. `Mover` does the colliding.
class Step {
public:
    Step(Body& body, Buttons buttons, const Gait& gait, Probe& probe)
        : body_(body),
          buttons_(buttons),
          pressed_(buttons.pressed_since(body.held)),
          gait_(gait),
          probe_(probe),
          mover_(body, gait, probe, report_) {}

    StepReport run() {
        if (body_.grounded()) refresh();
        body_.held = buttons_;
        report_.crushed = !ride_mechanisms(mover_, body_, gait_, probe_);
        if (report_.crushed) return report_;

        if (buttons_.direction() != 0 && body_.dashing == 0) body_.facing = buttons_.direction();
        dash();
        jump();
        move();
        return report_;
    }

private:
    void move() {
        run_or_brake();
        if (body_.grounded()) {
            const int carrier = body_.carrier();
            mover_.walk(body_.velocity.x * kTickSeconds);
            if (!body_.grounded()) inherit_speed(carrier);
        } else {
            count_down(body_.coyote);
            fly();
        }
        if (body_.dashing > 0 && --body_.dashing == 0) {
            body_.velocity.x = std::clamp(body_.velocity.x, -gait_.run_speed, gait_.run_speed);
        }
    }

    void refresh() {
        body_.coyote = gait_.coyote_ticks;
        body_.air_jumps = gait_.air_jumps;
        body_.dash_spent = false;
    }

    void dash() {
        count_down(body_.dash_cooldown);
        if (!pressed_.has(Button::Dash) || gait_.dash_speed == 0 || body_.dash_spent ||
            body_.dash_cooldown > 0) {
            return;
        }
        body_.dashing = gait_.dash_ticks;
        body_.dash_cooldown = gait_.dash_ticks + to_ticks(gait_.dash_cooldown);
        body_.dash_spent = true;
        body_.velocity = {body_.facing * gait_.dash_speed, 0};
        report_.dashed = true;
    }

    void jump() {
        const bool pressed = pressed_.has(Button::Jump);
        if (!pressed && body_.jump_buffer == 0) return;
        body_.jump_buffer = pressed ? gait_.buffer_ticks : body_.jump_buffer - 1;

        if (body_.grounded() && buttons_.has(Button::Down) && mover_.only_on_one_ways()) {
            launch(kDropSpeed);
            body_.dropping = kDropDepth;
        } else if (body_.grounded() || body_.coyote > 0) {
            launch(-gait_.jump_speed);
            report_.jumped = true;
        } else if (body_.air_jumps > 0 && !waits_for_landing(pressed)) {
            --body_.air_jumps;
            launch(-gait_.air_jump_speed);
            report_.air_jumped = true;
        }
    }

    /// A press just above the ground is buffered into a full jump, not spent on an air jump. It
    /// waits only for as long as the landing is still coming.
    bool waits_for_landing(bool pressed) {
        const double reach = body_.velocity.y * to_seconds(gait_.buffer_ticks) / 2;
        if (pressed && (reach <= 0 || !mover_.ground_within(reach))) return false;
        return lands_within(body_.jump_buffer);
    }

    /// Runs a copy ahead with the same buttons held. The rest of this tick counts as the first.
    bool lands_within(Tick ticks) {
        if (ticks == 0) return false;
        Body ahead = body_;
        ahead.jump_buffer = 0;
        Step(ahead, buttons_, gait_, probe_).move();
        const Tick now = probe_.tick();
        for (Tick tick = 1; tick < ticks && !ahead.grounded(); ++tick) {
            probe_.set_tick(now + tick);
            step(ahead, buttons_, gait_, probe_);
        }
        probe_.set_tick(now);
        return ahead.grounded();
    }

    void launch(double speed) {
        const int carrier = body_.carrier();
        body_.ground.reset();
        body_.velocity.y = speed;
        body_.coyote = body_.jump_buffer = 0;
        if (body_.dashing > 0) body_.dashing = 1;
        inherit_speed(carrier);
    }

    /// Keeps the speed of the platform just left, unless it would work against a jump or a drop.
    void inherit_speed(int carrier) {
        if (carrier == kFixed) return;
        const Mechanism& platform = probe_.terrain().mechanisms()[carrier];
        const Vec2 speed = platform.displacement(body_.position, probe_.tick()) / kTickSeconds;
        body_.drift = speed.x;
        if (speed.y * body_.velocity.y > 0) body_.velocity.y += speed.y;
    }

    void run_or_brake() {
        if (body_.dashing > 0) return;
        const double rate = body_.grounded() ? gait_.ground_acceleration : gait_.air_acceleration;
        body_.velocity.x =
            approach(body_.velocity.x, wanted_speed(buttons_, gait_), rate * kTickSeconds);
    }

    /// Applies a tick of gravity and returns the distance fallen. The rise and the fall are
    /// integrated apart and exactly, so a held jump peaks at `jump_height`.
    double fall() {
        double& speed = body_.velocity.y;
        if (body_.dashing > 0) return speed * kTickSeconds;
        const bool held = buttons_.has(Button::Jump);
        double time = kTickSeconds;
        double fallen = 0;
        const auto accelerate = [&](double gravity, double limit) {
            const double spent = std::clamp((limit - speed) / gravity, 0.0, time);
            fallen += (speed + gravity * spent / 2) * spent;
            speed += gravity * spent;
            time -= spent;
        };
        const double falling = gait_.gravity * gait_.fall_gravity_scale;
        accelerate(gait_.gravity * (held ? 1 : gait_.release_gravity_scale), 0);
        if (held) {
            accelerate(falling * gait_.apex_gravity_scale,
                       std::min(gait_.jump_speed * kApexBand, gait_.max_fall_speed));
        }
        accelerate(falling, gait_.max_fall_speed);
        speed = std::min(speed, gait_.max_fall_speed);
        return fallen + speed * time;
    }

    void fly() {
        const Vec2 move{(body_.velocity.x + body_.drift) * kTickSeconds, fall()};
        mover_.fly(move);
        body_.dropping = move.y > 0 ? std::max(0.0, body_.dropping - move.y) : 0;
    }

    Body& body_;
    Buttons buttons_;
    Buttons pressed_;
    const Gait& gait_;
    Probe& probe_;
    StepReport report_;
    Mover mover_;
};

}  // namespace

StepReport step(Body& body, Buttons buttons, const Gait& gait, Probe& probe) {
    return Step(body, buttons, gait, probe).run();
}

Body place_body(Vec2 feet, const Gait& gait, Probe& probe) {
    const Box& bounds = probe.terrain().bounds();
    Body body;
    body.position = {Span{bounds.min.x, bounds.max.x}.inset(gait.width / 2).clamp(feet.x), feet.y};
    body.air_jumps = gait.air_jumps;
    lift_out(body, gait, probe);
    return body;
}

void knock(Body& body, Vec2 velocity) {
    body.velocity = velocity;
    body.dashing = body.coyote = body.jump_buffer = 0;
    if (velocity.y < 0) body.ground.reset();
    if (body.grounded()) body.velocity.y = 0;
}

double wanted_speed(Buttons buttons, const Gait& gait) {
    return buttons.direction() * (buttons.has(Button::Walk) ? gait.walk_speed : gait.run_speed);
}

}  // namespace ledgehound
