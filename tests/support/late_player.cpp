#include "support/late_player.hpp"

#include "level/attack_kinds.hpp"
#include "movement/predictor.hpp"
#include "nav/route/explain.hpp"
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// It makes up its mind this often, about this far ahead, and then sees where it would land.
constexpr Tick kDecisionTicks = 3;
constexpr Tick kLookAhead = 24;
constexpr Tick kLongestLanding = 100;
constexpr Tick kJumpHold = 20;
/// It gives a blow this much room, and minds what is within the other.
constexpr double kCaution = 0.25;
constexpr double kMinded = 9;
/// It fights from this share of its reach.
constexpr double kFightingReach = 0.8;
// What it weighs.
constexpr double kEffortCost = 1;
constexpr double kShieldCost = 1;  ///< For each tick against one.
constexpr double kOpeningWorth = 8;
constexpr double kFallCost = 3;  ///< For each tile lower.
constexpr double kBlowCost = 100;
constexpr double kHarmCost = 1000;

/// The cut, forward (0) or downward (1), that gets past any shield to the box.
std::optional<int> opening(const Body& body, int facing, const Role& own, const Box& box,
                           int shield) {
    const Attack& sword = own.archetype.melee;
    const bool blocked = (body.position.x - box.centre().x) * shield > 0;
    if (!blocked && own.gait.strike_zone(body.position, facing, 0, sword).overlaps(box)) return 0;
    const bool above = !body.supported() && sword.reach_down > 0 &&
                       body.position.y < box.min.y + kCaution &&
                       own.gait.strike_zone(body.position, facing, 1, sword).overlaps(box);
    return above && shield != 0 ? std::optional(1) : std::nullopt;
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
        if (!enemy.alive() || !screen.overlaps(enemy.box())) continue;
        frame.figures.push_back({enemy.role, enemy.body.position, enemy.body.velocity, enemy.action,
                                 enemy.shielded() ? enemy.facing() : 0, enemy.boss});
    }
    std::ranges::copy_if(world.missiles(), std::back_inserter(frame.missiles),
                         [&](const Missile& missile) {
                             return missile.owner != kPlayerId && screen.contains(missile.position);
                         });
    return frame;
}

/// Where its own buttons have taken it since, unless something has hit it.
Body LatePlayer::reckon(const World& world) const {
    Probe probe = world.probe();
    probe.set_tick(world.tick() - static_cast<Tick>(frames_.size()) + 1);
    MovePredictor predictor(seen().own, world.player().gait(), probe);
    for (Tick i = 0; i + 1 < std::ssize(frames_); ++i)
        predictor.step(i < seen().stunned ? Buttons{} : frames_[i].pressed);
    return predictor.body();
}

const LatePlayer::Figure* LatePlayer::choose_foe(const Body& body, const Errand& errand) const {
    const Figure* nearest = nullptr;
    for (const Figure& figure : seen().figures) {
        if (errand.fights && (figure.boss || !errand.boss_only) &&
            (!nearest ||
             distance(figure.feet, body.position) < distance(nearest->feet, body.position)))
            nearest = &figure;
    }
    return nearest;
}

bool LatePlayer::is_threatened(const Body& body) const {
    return !seen().missiles.empty() ||
           std::ranges::any_of(seen().figures, [&](const Figure& figure) {
               return ((figure.action && figure.action->winding_up()) || figure.shield != 0) &&
                      distance(figure.feet, body.position) <
                          kMinded + figure.role->archetype.ranged.reach;
           });
}

double LatePlayer::danger_at(const Body& body, const Role& own, Tick tick) const {
    const Box box = own.gait.box(body.position).grown(kCaution);
    double cost = 0;
    for (const Missile& missile : seen().missiles) {
        if (box.contains(missile.position + missile.velocity * to_seconds(kDelay + tick)))
            cost += kBlowCost;
    }
    for (const Figure& figure : seen().figures) {
        if ((body.position.x - figure.feet.x) * figure.shield > -kCaution && figure.shield != 0 &&
            figure.box_after(0).overlaps(box))
            cost += kShieldCost;
        if (!figure.action || figure.action->kind == ActionKind::Teleport) continue;
        const Action& action = *figure.action;
        const Tick left = action.wind_up - action.age;
        const Gait& gait = figure.role->gait;
        if (action.kind != ActionKind::Melee) {
            // A shot's line is shown from the start of its wind-up.
            const double speed = attack_of(figure.role->archetype, action.kind).speed;
            const Vec2 from = gait.chest(figure.feet);
            const double flown = speed * to_seconds(kDelay + tick - left);
            if (left > 0 && flown > 0 &&
                box.contains(from + normalized(action.target - from) * flown))
                cost += kBlowCost;
            continue;
        }
        if (std::abs(left - kDelay - tick) > 1 || (body.dashing > 0 && own.archetype.dodges))
            continue;
        // It cannot tell whether a lunge or a stop will come, so it allows for all.
        const Attack& attack = figure.role->archetype.melee;
        const Box zone = gait.strike_zone(figure.feet, action.facing, action.aim, attack);
        const Box running = zone.moved({figure.velocity.x * to_seconds(left), 0});
        const Vec2 lunge = Vec2{action.facing * attack.lunge, -attack.leap} * attack.lunge_time;
        if (zone.joined(running)
                .joined(running.moved(action.aim == 0 ? lunge : Vec2{}))
                .overlaps(box))
            cost += kBlowCost;
    }
    return cost;
}

template <typename Play>
double LatePlayer::cost_of(Play buttons, const Body& body, const World& world,
                           const Figure* foe) const {
    const Role& own = *world.player().role;
    Probe probe = world.probe();
    MovePredictor predictor(body, own.gait, probe);
    const Body& ahead = predictor.body();
    double cost = 0;
    bool opened = false;
    for (Tick tick = 0; tick < kLookAhead || (!ahead.supported() && tick < kLongestLanding);
         ++tick) {
        if (predictor.step(buttons(ahead, probe, tick)) != Harm::None) return kHarmCost - tick;
        if (tick < kLookAhead) cost += danger_at(ahead, own, tick + 1);
        opened = opened || (foe && foe->shield != 0 &&
                            opening(ahead, ahead.facing, own, foe->box_after(0), foe->shield));
    }
    return cost - (opened ? kOpeningWorth : 0) +
           kFallCost * std::max(ahead.position.y - body.position.y - own.gait.jump_height, 0.0);
}

void LatePlayer::respond(const Body& body, const World& world, const Figure* foe, int wanted,
                         const std::optional<Goal>& goal) {
    // Going on with a jump costs nothing more.
    const Tick held = !body.held.has(Button::Jump) ? kNever
                      : response_                  ? response_->jump - responded_
                                                   : 0;
    double least = HUGE_VAL;
    if (goal) {
        Follower trial = follower_;
        least = cost_of(
                    [&](const Body& at, Probe& probe, Tick) {
                        return trial.follow({*role_, at, probe}, *goal);
                    },
                    body, world, foe) -
                kEffortCost / 2;
        response_.reset();
        if (least < kShieldCost) return;
    }
    for (const int way : {0, -1, 1}) {
        for (const auto& [jump, dash] : std::to_array<std::pair<Tick, Tick>>({{held, kNever},
                                                                              {kNever, kNever},
                                                                              {1, kNever},
                                                                              {held, 1},
                                                                              {held, 4},
                                                                              {held, 8},
                                                                              {held, 12}})) {
            const Response response{way, jump, dash};
            const int efforts =
                (jump == 1 ? 1 : 0) + (dash != kNever ? 2 : 0) + 2 * std::abs(way - wanted);
            const double cost =
                efforts * kEffortCost +
                cost_of([&](const Body&, Probe&, Tick tick) { return response.at(tick); }, body,
                        world, foe);
            if (cost >= least) continue;
            least = cost;
            response_ = response;
        }
    }
    responded_ = 0;
}

Buttons LatePlayer::cut(const Body& body, const World& world, Buttons moving,
                        const Errand& errand) const {
    if (body.held.has(Button::Attack)) return {};
    const Role& own = *role_;
    const int facing = moving.direction() != 0 ? moving.direction() : body.facing;
    const Box zone = own.gait.strike_zone(body.position, facing, 0, own.archetype.melee);
    const std::vector<Lever>& levers = world.level().levers;
    for (std::size_t id = 0; id < levers.size(); ++id) {
        if (id != errand.lever && zone.grown(1).overlaps(lever_box(levers[id].at))) return {};
        if (id == errand.lever && !world.player().action && zone.overlaps(lever_box(levers[id].at)))
            return {Button::Attack};
    }
    for (const Figure& figure : seen().figures) {
        if (const auto aim =
                opening(body, facing, own, figure.box_after(kDelay / 2), figure.shield))
            return Buttons{Button::Attack}.set(Button::Down, *aim > 0);
    }
    return {};
}

Buttons LatePlayer::play(const World& world, const Errand& errand) {
    if (std::exchange(role_, world.player().role) != world.player().role) follower_ = {};
    frames_.push_back(look(world));
    if (std::ssize(frames_) > kDelay + 1) frames_.pop_front();
    if (std::ssize(frames_) <= kDelay) return {};

    const Body body = reckon(world);
    const SurfaceMap& map = role_->router().surfaces();
    const Spot here = map.locate(body, world.tick());
    if (errand.hesitates && here && map.shelter_of(body, here) && !follower_.committed()) {
        follower_.interrupt();
        return {};
    }

    // A foe on its own level is fought by hand, and any other is gone to.
    const Figure* foe = choose_foe(body, errand);
    const bool by_hand =
        foe && std::abs(foe->feet.x - body.position.x) < kMinded &&
        (!body.supported() || std::abs(foe->feet.y - body.position.y) < role_->gait.height);
    const std::optional<Vec2> place = foe ? foe->feet : errand.place;
    std::optional<Goal> goal;
    if (place && !by_hand) goal = {*place, ground_at(map, *place, world.tick())};
    int wanted = place ? sign(place->x - body.position.x) : 0;
    if (by_hand) {
        const double gap = std::abs(foe->feet.x - body.position.x) -
                           (role_->gait.width + foe->role->gait.width) / 2;
        if (gap < role_->archetype.melee.reach * kFightingReach && wanted == body.facing &&
            foe->shield != -wanted)
            wanted = 0;
    } else if (!response_ && body.velocity.x != 0) {
        wanted = sign(body.velocity.x);
    }

    if (goal && (errand.rushes || !is_threatened(body))) {
        response_.reset();
    } else if (response_ ? responded_ >= kDecisionTicks
                         : !goal || world.tick() % kDecisionTicks == 0) {
        respond(body, world, foe, wanted, goal);
    }
    Probe probe = world.probe();
    if (response_ || seen().stunned > 0) follower_.interrupt();
    const Buttons moving = response_ ? response_->at(responded_++)
                                     : follower_.follow({*role_, body, probe}, goal.value());
    return frames_.back().pressed = moving | cut(body, world, moving, errand);
}

}  // namespace ledgehound
