// CHASE. What it does with the target in view is in tactics.
#include "ai/mind.hpp"
#include "ai/pacing.hpp"
#include "ai/tactics/tactics.hpp"

namespace ledgehound {
namespace {

/// While searching it walks one way for a third of this, looks, and turns.
constexpr Tick kSearchPeriod = 70;
/// Under fire, it looks for cover this often.
constexpr Tick kCoverInterval = kTicksPerSecond / 2;

Quarry standing_at(Vec2 feet, Quarry quarry) {
    quarry.box = quarry.box.moved(feet - quarry.feet);
    quarry.feet = feet;
    quarry.grounded = true;
    quarry.on_wall = false;
    return quarry;
}

}  // namespace

Buttons Mind::run(Chase& chase, const Situation& situation) {
    const Agent& agent = situation.agent;
    if (chase.running.take_tick()) return chase.running.buttons;
    if (situation.busy) {
        return chase.swing ? chase.swing->next(agent.body, agent.archetype().melee)
                           : navigator_.carry_on(agent);
    }
    chase.swing.reset();
    if (sees_) {
        if (std::exchange(chase.suspicious, false)) raise_shout(agent, situation.quarry, true);
        chase.last_seen = situation.quarry;
        chase.unseen = chase.searched = 0;
        chase.guess.reset();
    }
    if (const auto told = std::exchange(alarm_, nullptr); told && !sees_) {
        chase = {.last_seen = *told};
    }
    if (situation.slot.bell) return navigator_.go_to(agent, *situation.slot.bell);
    if (const auto buttons = hide(chase, situation)) return *buttons;
    return sees_ ? engage(chase, navigator_, situation) : hunt(chase, situation);
}

std::optional<Buttons> Mind::hide(Chase& chase, const Situation& situation) {
    const Agent& agent = situation.agent;
    if (agent.now() >= under_fire_) {
        chase.cover.reset();
        return std::nullopt;
    }
    // Sensors know that they cannot get there only once they have stopped getting nearer.
    const bool knows =
        agent.archetype().navigation != Navigation::Sensors || chase.cover || navigator_.settled();
    if (agent.now() >= chase.next_perch && knows && agent.body.supported() &&
        !navigator_.committed()) {
        chase.next_perch = agent.now() + kCoverInterval;
        chase.cover = choose_cover(agent, chase.last_seen);
    }
    if (!chase.cover) return std::nullopt;
    // It does not come out to be shot again by one whom it can still see.
    if (sees_) note_shot(agent.archetype(), agent.now());
    return navigator_.go_to(agent, *chase.cover);
}

/// A noise is a better guess than any.
void Mind::listen(Chase& chase, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Noise* noise =
        situation.noises.empty() ? nullptr : loudest_heard(situation.noises, agent);
    if (!noise || (noise->kind == NoiseKind::Shout && !noise->certain)) return;
    chase.guess = ground_below(noise->about, agent.probe);
    chase.suspicious = chase.suspicious && !noise->certain;
    chase.unseen = chase.searched = 0;
}

/// With the target out of sight.
Buttons Mind::hunt(Chase& chase, const Situation& situation) {
    const Agent& agent = situation.agent;
    chase.ambushing = false;
    if (const Goal& meeting = situation.slot.meeting; meeting.spot) {
        // Others can see the target, and call out where it is.
        chase.last_seen = situation.quarry;
        chase.suspicious = false;
        chase.unseen = chase.searched = 0;
        chase.guess.reset();
        return navigator_.follow(agent, meeting);
    }
    listen(chase, situation);
    if (!chase.guess) chase.guess = guess_place(agent, chase.last_seen, situation.slot.searcher);
    ++chase.unseen;
    const bool trail_ended = chase.searched > 0 || chase.unseen > kLongestTrail ||
                             (chase.unseen > 1 && navigator_.settled()) ||
                             agent.archetype().stationary;
    if (trail_ended && !navigator_.committed()) return search(chase, agent);
    if (chase.suspicious) return navigator_.go_to(agent, *chase.guess);
    return navigator_.pursue(agent, standing_at(*chase.guess, chase.last_seen),
                             spacing_for(situation));
}

Buttons Mind::search(Chase& chase, const Agent& agent) {
    const Archetype& archetype = agent.archetype();
    const Tick phase = chase.searched++ % kSearchPeriod;
    if (chase.searched > to_ticks(archetype.timing.search)) {
        if (!patrol_route_) home_ = spawn_;
        change(Patrol{archetype.stationary ? 0 : kLongestJourney, 0, home_}, "lost the player",
               agent.now());
        return {};
    }
    if (!archetype.stationary && near_dynamic_terrain(agent) && !navigator_.at_leisure(agent.body))
        return navigator_.take_cover(agent, chase.guess.value_or(chase.last_seen.feet));
    if (archetype.stationary || !agent.body.grounded() || phase > kSearchPeriod / 3) return {};
    const bool turns = phase == 0 && chase.searched > 1;
    const int way = turns ? -agent.body.facing : agent.body.facing;
    return obstacle(agent, way) ? Buttons{} : walk_toward(way);
}

}  // namespace ledgehound
