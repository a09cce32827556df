#include "ai/mind.hpp"

#include "ai/tactics.hpp"

namespace ledgehound {
namespace {

constexpr Tick kSightInterval = kTicksPerSecond / 10;
/// A trail, or a walk home, is given up after this even if it has not ended.
constexpr Tick kLongestTrail = 20 * kTicksPerSecond;
constexpr Tick kLongestJourney = 90 * kTicksPerSecond;
/// While searching it walks one way for a third of this, looks, and turns.
constexpr Tick kSearchBeat = 70;
/// Within this of home, in tiles, it is there.
constexpr double kAtHome = 1;
/// A patrol turns back this far from where its ground is exposed.
constexpr double kShelterMargin = 0.1;
/// A patrol on a ceiling turns back this long before a corner.
constexpr Tick kCeilingLook = 8;
/// A target that is lost in the air is looked for on ground up to this far below, and this steep.
constexpr double kDeepestTrail = 30;
constexpr double kTrailLift = 0.5;

Tick draw_ticks(Random& random, double least, double most) {
    return std::max(1, to_ticks(random.between(least, std::max(least, most))));
}

/// Where it would stop after walking that way for a little longer.
double next_stop(const Agent& agent, int direction) {
    return stopping_point(agent.body, agent.gait()) +
           direction * 2 * agent.gait().walk_speed * kTickSeconds;
}

/// Whether one more step that way leaves it able to stop in the same shelter, well on its ground.
bool stays_sheltered(const Agent& agent, int direction) {
    const SurfaceMap& map = agent.map();
    const Spot here = map.locate(agent.body, agent.now());
    const auto shelter = here ? map.shelter_at(here) : std::nullopt;
    if (!shelter) return false;
    // What lies past the end of its own ground, such as a ferry or its dock, may soon be gone.
    const Span ground = map[here.surface].within(agent.gait().width);
    const double next = here.x + next_stop(agent, direction) - agent.body.position.x;
    return (next - shelter->within(ground).end(direction)) * direction < -kShelterMargin;
}

/// Whether it can pace that way along a ceiling. On a wall or a ladder it stays put.
bool ceiling_goes_on(const Agent& agent, int direction) {
    if (agent.body.grip != Grip::Crawl || agent.body.hold != -kUp) return false;
    MovePredictor predictor(agent.body, agent.gait(), agent.probe);
    for (Tick tick = 0; tick < kCeilingLook; ++tick) {
        if (predictor.step(Buttons::toward(direction)) != Harm::None) return false;
    }
    return predictor.body().climbing() && predictor.body().hold == -kUp &&
           predictor.body().velocity.x != 0;
}

/// What a walker that way should stop for, if anything.
const char* obstacle(const Agent& agent, int direction) {
    if (agent.body.climbing())
        return ceiling_goes_on(agent, direction) && !near_dynamic_terrain(agent) ? nullptr
                                                                                 : "corner ahead";
    const Sensors sensors(agent);
    const double ahead = agent.archetype().senses.look_ahead +
                         std::abs(stopping_point(agent.body, agent.gait()) - agent.body.position.x);
    if (sensors.wall(direction, ahead)) return "wall ahead";
    if (sensors.pit(direction, agent.gait().width / 2 + ahead)) return "pit ahead";
    return near_dynamic_terrain(agent) && !stays_sheltered(agent, direction) ? "danger ahead"
                                                                             : nullptr;
}

Buttons walk_toward(int direction) {
    return Buttons::toward(direction).set(Button::Walk);
}

/// Where the target will come down, so that a trail which ends in mid-air still leads somewhere.
Quarry on_the_ground(Quarry quarry, Probe& probe) {
    if (quarry.grounded) return quarry;
    const Vec2 down{0, std::clamp(probe.terrain().abyss() - quarry.feet.y, 0.0, kDeepestTrail)};
    if (const auto ground = probe.sweep(quarry.box, down, {.one_way_lift = kTrailLift})) {
        quarry.feet += down * ground->time;
        quarry.box = quarry.box.moved(down * ground->time);
    }
    quarry.grounded = true;
    return quarry;
}

}  // namespace

Mind::Mind(const Spawn& spawn, const Archetype& archetype, int id, std::uint64_t seed)
    : random_(mix(seed, id)),
      spawn_(spawn.at),
      home_(spawn.at),
      id_(id),
      relentless_(spawn.relentless) {
    const Tick rest = draw_ticks(random_, archetype.timing.idle_min, archetype.timing.idle_max);
    state_ = relentless_ ? State(Chase{}) : State(Idle{rest});
}

Buttons Mind::think(const Situation& situation) {
    look(situation);
    return std::visit([&](auto& state) { return run(state, situation); }, state_);
}

void Mind::hurt(const Archetype& archetype, const Quarry& attacker, Tick now) {
    if (is<Death>()) return;
    noticed_ = attacker;
    change(Hitstun{to_ticks(archetype.timing.hitstun)}, "was hit", now);
}

void Mind::die(Tick linger, const char* reason, Tick now) {
    if (auto* death = std::get_if<Death>(&state_)) {
        death->left = std::min(death->left, linger);
    } else {
        change(Death{linger}, reason, now);
    }
}

Cone Mind::cone(const Archetype& archetype) const {
    const Senses& senses = archetype.senses;
    if (is<Idle>() || is<Patrol>()) return {senses.sight_range, senses.sight_angle};
    return {std::max(senses.chase_range, senses.sight_range),
            std::max(senses.chase_angle, senses.sight_angle)};
}

Span Mind::habitat(const Archetype& archetype) const {
    const double longest = std::max(archetype.timing.patrol_min, archetype.timing.patrol_max);
    return Span{home_.x, home_.x}.grown(longest * archetype.movement.walk_speed);
}

std::vector<Transition> Mind::transitions() const {
    std::vector<Transition> entries;
    for (std::size_t i = changes_ - std::min(changes_, transitions_.size()); i < changes_; ++i) {
        entries.push_back(transitions_[i % transitions_.size()]);
    }
    return entries;
}

/// The state that is running is destroyed, so a `run` that calls this must return at once.
void Mind::change(const State& next, const char* reason, Tick now) {
    transitions_[changes_++ % transitions_.size()] = {
        now, static_cast<std::uint8_t>(state_.index()), static_cast<std::uint8_t>(next.index()),
        reason};
    state_ = next;
    navigator_.interrupt();
}

void Mind::look(const Situation& situation) {
    const Agent& agent = situation.agent;
    if (is<Death>()) {
        sees_ = false;
    } else if (relentless_) {
        sees_ = situation.quarry.alive;
    } else if ((agent.now() + id_) % kSightInterval == 0) {
        sees_ = Sensors(agent).sees(situation.quarry, cone(agent.archetype()));
    }
    if (sees_) noticed_ = situation.quarry;
}

bool Mind::startled(const Situation& situation) {
    const Agent& agent = situation.agent;
    const Tick start = to_ticks(agent.archetype().timing.alert);
    // A jump or a dash past a crusher is finished first, as ALERT lets go of everything.
    if (!sees_ || !navigator_.can_pause(agent, start)) return false;
    change(Alert{start}, "saw the player", agent.now());
    return true;
}

bool Mind::endangered(const Agent& agent) {
    if (navigator_.can_stay(agent)) return false;
    change(Patrol{kLongestJourney, 0, agent.body.position, true}, "in harm's way", agent.now());
    return true;
}

Buttons Mind::run(Idle& idle, const Situation& situation) {
    const Agent& agent = situation.agent;
    if (endangered(agent) || startled(situation)) return {};
    count_down(idle.left);
    if (idle.left == 0 && !agent.archetype().stationary) set_off(idle.next_direction, agent);
    return {};
}

void Mind::set_off(int direction, const Agent& agent) {
    const Archetype& archetype = agent.archetype();
    if (archetype.roaming > 0 && archetype.navigation != Navigation::Sensors &&
        random_.chance(archetype.roaming)) {
        // Out to a neighbour of its spawn and back again, so it never drifts across the level.
        const auto destination = home_ == spawn_ ? choose_roam(agent, spawn_, random_) : spawn_;
        if (destination) {
            home_ = *destination;
            return change(Patrol{kLongestJourney, 0, destination}, "roams", agent.now());
        }
    }
    if (direction == 0) direction = sign(home_.x - agent.body.position.x);
    if (direction == 0) direction = agent.body.facing;
    const Tick ticks =
        draw_ticks(random_, archetype.timing.patrol_min, archetype.timing.patrol_max);
    change(Patrol{ticks, direction, {}}, "rested long enough", agent.now());
}

void Mind::rest(int next_direction, const char* reason, const Agent& agent) {
    const Timing& timing = agent.archetype().timing;
    change(Idle{draw_ticks(random_, timing.idle_min, timing.idle_max), next_direction}, reason,
           agent.now());
}

Buttons Mind::run(Patrol& patrol, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Body& body = agent.body;
    if ((!patrol.destination && endangered(agent)) || startled(situation)) return {};
    count_down(patrol.left);
    if (patrol.destination) return journey(patrol, agent);

    const int way = patrol.direction;
    const bool strays = body.carrier() == kFixed &&
                        (next_stop(agent, way) - habitat(agent.archetype()).end(way)) * way > 0;
    if (const char* reason = body.supported() ? obstacle(agent, way) : nullptr) {
        rest(-way, reason, agent);
    } else if (patrol.left == 0 || strays) {
        rest(0, "walked long enough", agent);
    } else {
        return body.supported() ? walk_toward(way) : Buttons{};
    }
    return {};
}

Buttons Mind::journey(Patrol& patrol, const Agent& agent) {
    if ((navigator_.settled() || patrol.left == 0) &&
        navigator_.can_pause(agent, kTicksPerSecond)) {
        const bool there = distance(agent.body.position, home_) < kAtHome;
        const char* reason = patrol.taking_cover ? "out of harm's way"
                             : there             ? "arrived"
                                                 : "no way home";
        if (!there) spawn_ = home_ = agent.body.position;
        rest(0, reason, agent);
        return {};
    }
    if (patrol.taking_cover) return navigator_.take_cover(agent, *patrol.destination);
    // Sensors cannot time their way past anything, so they stop short of it.
    const int way = sign(patrol.destination->x - agent.body.position.x);
    if (agent.archetype().navigation == Navigation::Sensors && agent.body.grounded() &&
        near_dynamic_terrain(agent) && !stays_sheltered(agent, way)) {
        patrol.left = 0;
        return {};
    }

    Buttons buttons = navigator_.go_to(agent, *patrol.destination);
    // It runs only where it must: into a jump, and on ground that will not wait.
    if (navigator_.at_leisure(agent.body) && agent.gait().walk_speed > 0 &&
        buttons.direction() != 0)
        buttons.set(Button::Walk);
    return buttons;
}

Buttons Mind::run(Alert& alert, const Situation& situation) {
    count_down(alert.left);
    if (alert.left == 0) change(Chase{noticed_}, "gave the alarm", situation.agent.now());
    return {};
}

Buttons Mind::run(Chase& chase, const Situation& situation) {
    const Agent& agent = situation.agent;
    if (situation.busy) return navigator_.carry_on(agent);
    if (sees_) {
        chase.last_seen = situation.quarry;
        chase.unseen = chase.searched = 0;
        return engage(chase, navigator_, situation);
    }

    if (chase.unseen++ == 0) chase.last_seen = on_the_ground(chase.last_seen, agent.probe);
    const bool trail_ended = chase.searched > 0 || chase.unseen > kLongestTrail ||
                             (chase.unseen > 1 && navigator_.settled()) ||
                             agent.archetype().stationary;
    if (navigator_.committed() || !trail_ended)
        return navigator_.pursue(agent, chase.last_seen, spacing_for(situation));
    return search(chase, agent);
}

Buttons Mind::search(Chase& chase, const Agent& agent) {
    const Archetype& archetype = agent.archetype();
    const Tick beat = chase.searched++ % kSearchBeat;
    if (chase.searched > to_ticks(archetype.timing.search)) {
        home_ = spawn_;
        change(Patrol{archetype.stationary ? 0 : kLongestJourney, 0, home_}, "lost the player",
               agent.now());
        return {};
    }
    if (!archetype.stationary && near_dynamic_terrain(agent) && !navigator_.at_leisure(agent.body))
        return navigator_.take_cover(agent, chase.last_seen.feet);
    if (archetype.stationary || !agent.body.grounded() || beat > kSearchBeat / 3) return {};
    const bool turns = beat == 0 && chase.searched > 1;
    const int way = turns ? -agent.body.facing : agent.body.facing;
    return obstacle(agent, way) ? Buttons{} : walk_toward(way);
}

Buttons Mind::run(Hitstun& hitstun, const Situation& situation) {
    count_down(hitstun.left);
    if (hitstun.left == 0) change(Chase{noticed_}, "recovered", situation.agent.now());
    return {};
}

Buttons Mind::run(Death& death, const Situation& /*situation*/) {
    count_down(death.left);
    return {};
}

}  // namespace ledgehound
