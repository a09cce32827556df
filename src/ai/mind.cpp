#include "ai/mind.hpp"

#include "ai/tactics/tactics.hpp"

namespace ledgehound {
namespace {

constexpr Tick kSightInterval = kTicksPerSecond / 10;

}  // namespace

Buttons Mind::think(const Situation& situation) {
    shout_.reset();
    look(situation);
    return std::visit([&](auto& state) { return run(state, situation); }, state_);
}

void Mind::hurt(const Archetype& archetype, const Quarry& attacker, Tick now, bool braced) {
    if (is<Death>()) return;
    change(Hitstun{braced ? 1 : to_ticks(archetype.timing.hitstun), attacker}, "was hit", now);
}

void Mind::enter(const Archetype& archetype, const Quarry& quarry, double pace, const char* reason,
                 Tick now) {
    navigator_ = {};
    change(Alert{to_ticks(archetype.timing.alert * pace), false, quarry}, reason, now);
}

void Mind::note_shot(const Archetype& archetype, Tick now) {
    under_fire_ = now + to_ticks(archetype.tactics.cover);
}

void Mind::die(Tick linger, const char* reason, Tick now) {
    if (auto* death = std::get_if<Death>(&state_)) {
        death->left = std::min(death->left, linger);
    } else {
        change(Death{linger}, reason, now);
    }
}

bool Mind::unaware() const {
    if (const auto* alert = std::get_if<Alert>(&state_)) return alert->suspicious;
    if (const auto* chase = std::get_if<Chase>(&state_)) return chase->suspicious;
    return is<Idle>() || is<Patrol>();
}

Cone Mind::cone(const Archetype& archetype) const {
    const Senses& senses = archetype.senses;
    if (unaware()) return {senses.sight_range, senses.sight_angle};
    return {std::max(senses.chase_range, senses.sight_range),
            std::max(senses.chase_angle, senses.sight_angle)};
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
        // Hiding fools only one that was not watching.
        sees_ = (sees_ || !situation.quarry.hidden) &&
                Sensors(agent).sees(situation.quarry, cone(agent.archetype()));
    }
}

void Mind::raise_shout(const Agent& agent, const Quarry& about, bool certain) {
    const double loudness = agent.archetype().loudness.shout;
    if (loudness > 0) {
        shout_ = Noise{NoiseKind::Shout, agent.gait().eyes(agent.body.position), loudness,
                       about.box.centre(), certain};
    }
}

bool Mind::startled(const Situation& situation) {
    const Agent& agent = situation.agent;
    const Noise* noise =
        sees_ || situation.noises.empty() ? nullptr : loudest_heard(situation.noises, agent);
    if (!sees_ && !noise && !alarm_) return false;
    const Tick start = to_ticks(agent.archetype().timing.alert * situation.pace);
    // A jump or a dash past a crusher is finished first, as ALERT lets go of everything.
    if (!navigator_.can_pause(agent, start)) return false;
    if (alarm_ && !sees_) {
        change(Alert{start, false, *std::exchange(alarm_, nullptr)}, "heard the alarm",
               agent.now());
        return true;
    }
    Quarry noticed = situation.quarry;
    if (noise) {
        const Vec2 feet = ground_below(noise->about, agent.probe);
        noticed = {feet, agent.gait().box(feet)};
    }
    const bool relayed = noise && noise->kind == NoiseKind::Shout;
    const bool certain = !noise || noise->certain;
    // A shout is not passed on, or one would wake the whole level.
    if (!relayed) raise_shout(agent, noticed, certain);
    const char* heard = relayed ? "heard a shout" : "heard a noise";
    change(Alert{start, !certain, noticed}, noise ? heard : "saw the player", agent.now());
    return true;
}

Buttons Mind::run(Alert& alert, const Situation& situation) {
    count_down(alert.left);
    if (sees_) alert.noticed = situation.quarry;
    if (sees_ && std::exchange(alert.suspicious, false))
        raise_shout(situation.agent, alert.noticed, true);
    if (alert.left == 0) {
        change(Chase{.last_seen = alert.noticed, .suspicious = alert.suspicious},
               alert.suspicious ? "goes to look" : "gave the alarm", situation.agent.now());
    }
    return {};
}

Buttons Mind::run(Hitstun& hitstun, const Situation& situation) {
    count_down(hitstun.left);
    if (sees_) hitstun.attacker = situation.quarry;
    if (hitstun.left == 0) change(Chase{hitstun.attacker}, "recovered", situation.agent.now());
    return {};
}

Buttons Mind::run(Death& death, const Situation& /*situation*/) {
    count_down(death.left);
    return {};
}

}  // namespace ledgehound
