#include "support/late_player.hpp"

#include "movement/predictor.hpp"

namespace ledgehound {
namespace {

/// It makes up its mind this often, about this far ahead.
constexpr Tick kDecisionTicks = 3;
constexpr Tick kLookAhead = 24;
constexpr Tick kJumpHold = 20;
/// It gives a blow this much room.
constexpr double kCaution = 0.25;
constexpr double kBlowCost = 100;
constexpr double kEffortCost = 1;

Vec2 feet_after(Vec2 feet, Vec2 velocity, Tick ticks) {
    return feet + Vec2{velocity.x * to_seconds(ticks), 0};
}

}  // namespace

Buttons LatePlayer::Response::at(Tick tick) const {
    return Buttons::toward(way)
        .set(Button::Jump, tick >= jump && tick - jump < kJumpHold)
        .set(Button::Dash, tick == dash);
}

LatePlayer::Frame LatePlayer::look(const World& world) {
    Frame frame{world.player().body, world.player().stunned};
    const Box screen = Box::around(world.player().chest(), kHalfScreen);
    for (const Enemy& enemy : world.enemies()) {
        if (enemy.alive() && screen.overlaps(enemy.box()))
            frame.figures.push_back(
                {enemy.role, enemy.body.position, enemy.body.velocity, enemy.action});
    }
    return frame;
}

/// Where its own buttons have taken it since, unless something has hit it.
Body LatePlayer::reckon(const World& world) const {
    Probe probe = world.probe();
    probe.set_tick(world.tick() - static_cast<Tick>(frames_.size()) + 1);
    MovePredictor predictor(frames_.front().own, world.player().gait(), probe);
    for (Tick i = 0; i + 1 < std::ssize(frames_); ++i)
        predictor.step(i < frames_.front().stunned ? Buttons{} : frames_[i].pressed);
    return predictor.body();
}

int LatePlayer::wanted_way(const Body& body, const Role& role) const {
    if (goal_) return sign(goal_->x - body.position.x);
    const std::vector<Figure>& figures = frames_.front().figures;
    if (figures.empty()) return 0;
    const auto across = [&](const Figure& figure) { return figure.feet.x - body.position.x; };
    const Figure& nearest = *std::ranges::min_element(
        figures, {}, [&](const Figure& f) { return std::abs(across(f)); });
    const double gap = std::abs(across(nearest)) - (role.gait.width + nearest.role->gait.width) / 2;
    const bool in_reach =
        gap < role.archetype.melee.reach * 0.8 && sign(across(nearest)) == body.facing;
    return in_reach ? 0 : sign(across(nearest));
}

double LatePlayer::cost_of(const Response& response, const Body& body, const World& world) const {
    const Role& own = *world.player().role;
    Probe probe = world.probe();
    MovePredictor predictor(body, own.gait, probe);
    double cost = (response.jump != kNever ? kEffortCost : 0) +
                  (response.dash != kNever ? kEffortCost : 0) +
                  std::abs(response.way - wanted_way(body, own)) * 2 * kEffortCost;
    for (Tick tick = 1; tick <= kLookAhead; ++tick) {
        if (predictor.step(response.at(tick - 1)) != Harm::None) return HUGE_VAL;
        if (predictor.body().dashing > 0 && own.archetype.dodges) continue;
        for (const Figure& figure : frames_.front().figures) {
            const auto& action = figure.action;
            const Tick left = action ? action->wind_up - action->age : 0;
            if (!action || action->kind != ActionKind::Melee || std::abs(left - kDelay - tick) > 1)
                continue;
            // It cannot tell whether a lunge will come, so it allows for both.
            const Attack& attack = figure.role->archetype.melee;
            const Box zone =
                figure.role->gait.strike_zone(feet_after(figure.feet, figure.velocity, left),
                                              action->facing, action->aim, attack);
            const Vec2 lunge =
                Vec2{action->facing * attack.lunge, -attack.leap} * attack.lunge_time;
            const Box danger =
                zone.joined(zone.moved(action->aim == 0 ? lunge : Vec2{}))
                    .joined(zone.moved(Vec2{-figure.velocity.x * to_seconds(left), 0}));
            if (danger.grown(kCaution).overlaps(own.gait.box(predictor.body().position)))
                cost += kBlowCost;
        }
    }
    return cost;
}

Buttons LatePlayer::cut(const Body& body, const Role& role, Buttons moving) const {
    if (body.held.has(Button::Attack)) return {};
    const int facing = moving.direction() != 0 ? moving.direction() : body.facing;
    for (const Figure& figure : frames_.front().figures) {
        const Box box = figure.role->gait.box(feet_after(figure.feet, figure.velocity, kDelay / 2));
        if (role.gait.strike_zone(body.position, facing, 0, role.archetype.melee).overlaps(box))
            return {Button::Attack};
    }
    return {};
}

Buttons LatePlayer::play(const World& world) {
    frames_.push_back(look(world));
    if (std::ssize(frames_) > kDelay + 1) frames_.pop_front();
    if (std::ssize(frames_) <= kDelay) return {};

    const Body body = reckon(world);
    if (responded_ >= kDecisionTicks) {
        // Going on with a jump costs nothing more.
        const Tick held = body.held.has(Button::Jump) ? response_.jump - responded_ : kNever;
        double least = HUGE_VAL;
        for (const int way : {0, -1, 1}) {
            for (const auto& [jump, dash] : std::to_array<std::pair<Tick, Tick>>({{held, kNever},
                                                                                  {kNever, kNever},
                                                                                  {1, kNever},
                                                                                  {held, 1},
                                                                                  {held, 4},
                                                                                  {held, 8},
                                                                                  {held, 12}})) {
                const Response response{way, jump, dash};
                const double cost = cost_of(response, body, world) -
                                    (jump == held && held != kNever ? kEffortCost : 0);
                if (cost >= least) continue;
                least = cost;
                response_ = response;
            }
        }
        responded_ = 0;
    }
    const Buttons moving = response_.at(responded_++);
    return frames_.back().pressed = moving | cut(body, *world.player().role, moving);
}

}  // namespace ledgehound
