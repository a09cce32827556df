#include "movement/controller.hpp"

#include "movement/carry.hpp"
#include "movement/depenetration.hpp"
#include "movement/modes/modes.hpp"

namespace ledgehound {
namespace {

/// A drop ignores one-ways for this far, which is past the one underfoot and short of the next.
constexpr double kDropDepth = 0.15;
/// A drop starts at this speed, so that it shows at once.
constexpr double kDropSpeed = 3;

/// Apex gravity lasts until the fall reaches this share of the jump's speed.
constexpr double kApexBand = 0.12;

/// With `walk` held, climbing and crawling go at this share of their speed.
constexpr double kCreep = 0.45;

/// One tick of one body: what the buttons do to its velocity on the ground and in the air, and when
/// another mode has it. `Mover` does the colliding.
class Step {
public:
    Step(Body& body, Buttons buttons, const Gait& gait, Probe& probe)
        : body_(body),
          buttons_(buttons),
          before_(body.held),
          pressed_(buttons.pressed_since(body.held)),
          gait_(gait),
          probe_(probe),
          mover_(body, gait, probe, report_) {}

    StepReport run() {
        if (body_.supported()) refresh();
        body_.held = buttons_;
        report_.crushed = !probe_.terrain().mechanisms().empty() &&
                          !ride_mechanisms(mover_, body_, gait_, probe_);
        if (report_.crushed) return report_;

        if (buttons_.direction() != 0 && body_.dashing == 0 && body_.wall.push == 0)
            body_.facing = buttons_.direction();
        const double start = body_.position.x;
        spring(start);
        reach_for_holds();
        dash();
        jump();
        switch (body_.grip) {
            case Grip::None:
                move();
                break;
            case Grip::Ladder:
                climb_ladder(context());
                break;
            case Grip::Crawl:
                crawl(context());
                break;
            case Grip::Ledge:
                pull_up(context());
                break;
        }
        spring(report_.landed ? body_.position.x : start);
        return report_;
    }

private:
    StepContext context() { return {body_, buttons_, before_, gait_, probe_, mover_, report_}; }

    void reach_for_holds() {
        if (buttons_.vertical() == 0) body_.letting_go = false;
        count_down(body_.grab_block);
        const auto is_free = [&] { return body_.grip == Grip::None && body_.dashing == 0; };
        if (buttons_.vertical() != 0 && gait_.climb_speed > 0 && is_free()) catch_ladder(context());
        if (gait_.crawl_speed > 0 && is_free()) catch_wall(context());
        if (gait_.ledge_grab && is_free()) catch_ledge(context());
        if (gait_.wall_jump && body_.grip == Grip::None && !body_.grounded())
            feel_for_wall(context());
        if (!body_.climbing()) return;
        // One key may be both up and jump. It climbs, unless it is pressed with a direction.
        if (pressed_.has(Button::Up) && buttons_.direction() == 0)
            pressed_.set(Button::Jump, false);
        if (report_.took_hold && buttons_.direction() == 0) body_.jump_buffer = 0;
    }

    void spring(double from_x) {
        if (!body_.grounded() || !probe_.terrain().propels()) return;
        const double height = spring_under(context(), from_x);
        if (height == 0) return;
        refresh();
        launch(-std::sqrt(2 * gait_.gravity * height));
        pressed_.set(Button::Jump, false);
        body_.sprung = 1;
        report_.sprung = true;
    }

    double conveyor() {
        return body_.grounded() && probe_.terrain().propels() ? conveyor_under(context()) : 0;
    }

    void walk() {
        const int carrier = body_.carrier();
        const double own = body_.velocity.x;
        const double belt = conveyor();
        const double dx = (own + belt) * kTickSeconds;
        mover_.walk(dx);
        // A belt that holds it against a wall does not stop it running the other way.
        if (own * dx < 0) body_.velocity.x = own;
        if (body_.grounded()) return;
        inherit_speed(carrier, belt);
        if (gait_.ledge_grab) leave_ledge(context(), -sign(dx));
        if (gait_.crawl_speed > 0 && buttons_.vertical() > 0 && body_.dashing == 0)
            crawl_over_edge(context(), dx);
    }

    void move() {
        run_or_brake();
        if (body_.grounded()) {
            walk();
        } else {
            count_down(body_.coyote);
            fly();
        }
        const bool lunge_ends = body_.lunging > 0 && --body_.lunging == 0;
        if ((body_.dashing > 0 && --body_.dashing == 0) || lunge_ends) {
            body_.velocity.x = std::clamp(body_.velocity.x, -gait_.run_speed, gait_.run_speed);
        }
    }

    void refresh() {
        body_.coyote = gait_.coyote_ticks;
        body_.air_jumps = gait_.air_jumps;
        body_.dash_spent = false;
        body_.wall = {};
        body_.grab_block = body_.sprung = 0;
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
        body_.grip = Grip::None;
        body_.wall.push = 0;
        body_.velocity = {body_.facing * gait_.dash_speed, 0};
        report_.dashed = true;
    }

    void jump() {
        const bool pressed = pressed_.has(Button::Jump);
        if (!pressed && body_.jump_buffer == 0) return;
        body_.jump_buffer = pressed ? gait_.buffer_ticks : body_.jump_buffer - 1;

        if (jump_drops()) {
            body_.letting_go = true;
            launch(kDropSpeed);
            body_.dropping = kDropDepth;
            if (gait_.ledge_grab) leave_ledge(context(), body_.facing);
        } else if (body_.grounded() || body_.grip != Grip::None || body_.coyote > 0) {
            launch(-gait_.jump_speed);
            body_.grab_block = 0;
            report_.jumped = true;
        } else if (body_.wall.coyote > 0) {
            if (!waits_for_landing(pressed)) wall_jump();
        } else if (body_.air_jumps > 0 && !outruns_air_jump() && !waits_for_landing(pressed)) {
            --body_.air_jumps;
            launch(-gait_.air_jump_speed);
            body_.grab_block = 0;
            report_.air_jumped = true;
        }
    }

    /// Through a one-way or off a hold with down held, and always from a ceiling.
    bool jump_drops() {
        if (body_.grip == Grip::Crawl && body_.hold.y > std::abs(body_.hold.x)) return true;
        return buttons_.has(Button::Down) &&
               (body_.grounded() ? mover_.only_on_one_ways() : body_.grip != Grip::None);
    }

    /// A press must not cut a spring's throw short.
    bool outruns_air_jump() const {
        return body_.sprung > 0 && -body_.velocity.y > gait_.air_jump_speed;
    }

    void wall_jump() {
        const int side = body_.wall.side;
        launch(std::min(-gait_.wall_jump_speed, body_.velocity.y));
        body_.wall = {.side = side, .push = to_ticks(gait_.wall_jump_push)};
        body_.velocity.x = -side * gait_.run_speed;
        body_.facing = -side;
        body_.drift = body_.grab_block = 0;
        report_.wall_jumped = true;
    }

    /// A press just above the ground is buffered into a full jump, not spent on a lesser one. It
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
        const double belt = conveyor();
        if (body_.climbing()) {
            body_.velocity.x =
                buttons_.direction() *
                std::min(climbing_speed(body_.grip, buttons_, gait_), gait_.run_speed);
        }
        body_.ground.reset();
        body_.grip = Grip::None;
        body_.velocity.y = speed;
        body_.coyote = body_.jump_buffer = 0;
        if (body_.dashing > 0) body_.dashing = 1;
        inherit_speed(carrier, belt);
    }

    /// Keeps the speed of the platform just left, unless it would work against a jump or a drop.
    void inherit_speed(int carrier, double belt) {
        if (belt != 0) body_.drift = belt;
        if (carrier == kFixed) return;
        const Mechanism& platform = probe_.terrain().mechanisms()[carrier];
        const Vec2 speed = platform.displacement(body_.position, probe_.tick()) / kTickSeconds;
        body_.drift = speed.x + belt;
        if (speed.y * body_.velocity.y > 0) body_.velocity.y += speed.y;
    }

    void run_or_brake() {
        if (body_.dashing > 0 || body_.wall.push > 0 || body_.lunging > 0) return;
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
        const bool full_rise = held || body_.sprung > 0 || body_.wall.push > 0 || body_.lunging > 0;
        const double fastest =
            std::min(gait_.max_fall_speed, body_.wall.sliding ? gait_.wall_slide_speed : HUGE_VAL);
        double time = kTickSeconds;
        double fallen = 0;
        const auto accelerate = [&](double gravity, double limit) {
            const double spent = std::clamp((limit - speed) / gravity, 0.0, time);
            fallen += (speed + gravity * spent / 2) * spent;
            speed += gravity * spent;
            time -= spent;
        };
        const double falling = gait_.gravity * gait_.fall_gravity_scale;
        accelerate(gait_.gravity * (full_rise ? 1 : gait_.release_gravity_scale), 0);
        if (held) {
            accelerate(falling * gait_.apex_gravity_scale,
                       std::min(gait_.jump_speed * kApexBand, fastest));
        }
        accelerate(falling, fastest);
        speed = std::min(speed, fastest);
        return fallen + speed * time;
    }

    void fly() {
        const Vec2 move{(body_.velocity.x + body_.drift) * kTickSeconds, fall()};
        mover_.fly(move);
        body_.dropping = move.y > 0 ? std::max(0.0, body_.dropping - move.y) : 0;
        count_down(body_.wall.push);
        if (body_.sprung > 0) body_.sprung = body_.velocity.y < 0 ? body_.sprung + 1 : 0;
        if (body_.grounded()) body_.wall = {};
    }

    Body& body_;
    Buttons buttons_;
    Buttons before_;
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
    if (body.grounded()) return body;
    // A crawler that is put against a wall or a ceiling clings to it.
    StepReport ignored;
    Mover mover(body, gait, probe, ignored);
    const StepContext reach{body, {Button::Up}, {}, gait, probe, mover, ignored};
    if (gait.crawl_speed > 0) catch_wall(reach);
    return body;
}

void knock(Body& body, Vec2 velocity) {
    body.velocity = velocity;
    body.dashing = body.coyote = body.jump_buffer = body.sprung = body.lunging = 0;
    body.grip = Grip::None;
    body.wall = {};
    if (velocity.y < 0) body.ground.reset();
    if (body.grounded()) body.velocity.y = 0;
}

bool lunge(Body& body, Buttons buttons, const Attack& swing, int facing, Tick ticks_left) {
    if (swing.lunge == 0 || ticks_left != std::max(to_ticks(swing.lunge_time), 1) ||
        !body.grounded() || buttons.direction() != facing)
        return false;
    knock(body, {facing * std::max(swing.lunge, body.velocity.x * facing), -swing.leap});
    body.lunging = ticks_left;
    return true;
}

void bounce(Body& body, double height, const Gait& gait) {
    knock(body, {body.velocity.x, -std::sqrt(2 * gait.gravity * height)});
    body.sprung = 1;
    body.air_jumps = gait.air_jumps;
    body.dash_spent = false;
}

void hold_back(Body& body, double dx, const Gait& gait, Probe& probe) {
    StepReport ignored;
    Mover mover(body, gait, probe, ignored);
    if (body.grounded()) {
        mover.walk(dx);
    } else {
        mover.shove({dx, 0}, Filter::kNone);
    }
    if (body.velocity.x * dx >= 0) return;
    body.velocity.x = 0;
    body.dashing = body.lunging = 0;
}

double wanted_speed(Buttons buttons, const Gait& gait) {
    return buttons.direction() * (buttons.has(Button::Walk) ? gait.walk_speed : gait.run_speed);
}

double climbing_speed(Grip grip, Buttons buttons, const Gait& gait) {
    return (grip == Grip::Ladder ? gait.climb_speed : gait.crawl_speed) *
           (buttons.has(Button::Walk) ? kCreep : 1);
}

}  // namespace ledgehound
