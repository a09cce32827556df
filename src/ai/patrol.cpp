// IDLE and PATROL.
#include "ai/mind.hpp"
#include "ai/pacing.hpp"
#include "ai/tactics/tactics.hpp"

namespace ledgehound {
namespace {

/// Within this of home, in tiles, it is there.
constexpr double kAtHome = 1;

Tick draw_ticks(Random& random, double least, double most) {
    return std::max(1, to_ticks(random.between(least, std::max(least, most))));
}

}  // namespace

Mind::Mind(const Spawn& spawn, const Archetype& archetype, int id, std::uint64_t seed)
    : id_(id),
      relentless_(spawn.relentless),
      patrol_route_(spawn.patrol.empty() ? nullptr : std::make_shared<const Spawn>(spawn)),
      random_(mix(seed, id)),
      spawn_(spawn.at),
      home_(spawn.at) {
    const Tick rest = draw_ticks(random_, archetype.timing.idle_min, archetype.timing.idle_max);
    state_ = relentless_ ? State(Chase{}) : State(Idle{patrol_route_ ? 1 : rest});
}

Span Mind::habitat(const Archetype& archetype) const {
    const double longest = std::max(archetype.timing.patrol_min, archetype.timing.patrol_max);
    return Span{home_.x, home_.x}.grown(longest * archetype.movement.walk_speed);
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
    if (patrol_route_) {
        home_ = patrol_route_->patrol[next_waypoint_++ % patrol_route_->patrol.size()];
        // A point in the air stands for the ground below it.
        if (!agent.role.router().spot_at(home_, agent.now()))
            home_ = ground_below(home_, agent.probe);
        return change(Patrol{kLongestJourney, 0, home_}, "walks its beat", agent.now());
    }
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
    const Tick ticks = patrol_route_ ? std::max(to_ticks(patrol_route_->pause), 1)
                                     : draw_ticks(random_, timing.idle_min, timing.idle_max);
    change(Idle{ticks, next_direction}, reason, agent.now());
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
    if (patrol.running.take_tick()) return patrol.running.buttons;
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
    if (agent.archetype().navigation == Navigation::Sensors && !patrol_route_ &&
        agent.body.grounded() && near_dynamic_terrain(agent) && !stays_sheltered(agent, way)) {
        patrol.left = 0;
        return {};
    }

    const Vec2 place = *patrol.destination;
    Buttons buttons =
        patrol_route_
            ? navigator_.follow(agent, {place, agent.role.router().spot_at(place, agent.now())})
            : navigator_.go_to(agent, place);
    // It runs only where it must: into a jump, and on ground that will not wait.
    if (navigator_.at_leisure(agent.body) && agent.gait().walk_speed > 0 &&
        buttons.direction() != 0)
        buttons.set(Button::Walk);
    patrol.running = navigator_.follower().clear_run(agent, buttons);
    return buttons;
}

}  // namespace ledgehound
