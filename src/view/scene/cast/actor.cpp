#include "view/scene/cast/actor.hpp"

#include <utility>

namespace ledgehound {
namespace {

constexpr double kLandTicks = 12;
constexpr double kBlockTicks = 14;
constexpr Tick kCertainTicks = 40;
constexpr double kDeathTicks = 28;
constexpr double kHardLanding = 20;  ///< Tiles a second.
// How fast a posture gives way to the next, each tick.
constexpr double kBlend = 0.5;
constexpr double kStrikeBlend = 1.6;
/// How fast a crawler turns to a new face, and its silk fades, each tick.
constexpr double kCrawlTurn = 0.3;
constexpr double kSilkFade = 0.06;
/// And its cloth follows the wind, and its stance the slope.
constexpr double kWindBlend = 0.2;
constexpr double kSlopeBlend = 0.35;

/// Radians below straight ahead at which it points its weapon.
double aim_of(const Moment& moment, const Character& character, const Mind* mind) {
    if (!character.archetype().aims || !character.alive()) return 0;
    const bool shooting = character.action && character.action->kind == ActionKind::Ranged;
    const bool tracking = character.archetype().stationary && mind && mind->is<Chase>();
    if (!shooting && !tracking) return 0;
    const Vec2 line =
        (shooting ? character.action->target : moment.world.player().chest()) - character.chest();
    return std::atan2(line.y, line.x * facing_of(character));
}

/// What `action_animation` gives, but for what only an event tells.
std::optional<AnimationState> reaction(const Moment& moment, const Character& character,
                                       const Mind* mind, const Actor& actor) {
    const auto phase = [&](Tick since, double ticks) { return (moment.tick() - since) / ticks; };
    if (!character.alive())
        return {{actor.taken_down ? Stance::Slump : Stance::Death, phase(actor.died, kDeathTicks)}};
    const bool free = character.body.grounded() && character.stunned == 0 &&
                      !(character.action && character.action->winding_up());
    if (free && phase(actor.stabbed, Actor::kTakedownTicks) < 1)
        return {{Stance::Takedown, phase(actor.stabbed, Actor::kTakedownTicks)}};
    if (free && phase(actor.blocked, kBlockTicks) < 1)
        return {{Stance::Block, phase(actor.blocked, kBlockTicks)}};
    return action_animation(character, mind, moment.alpha);
}

Posture wanted_posture(const Moment& moment, const Character& character, const Mind* mind,
                       const Actor& actor) {
    const Rig& rig = *actor.figure.rig;
    const Tick now = moment.world.tick();
    const double seconds = actor.figure.seconds;
    AnimationState travel = movement_animation(character);
    if (travel.stance == Stance::Climb) {
        travel.phase =
            climb_phase(moment.feet_of(character), stride_of(rig, character.gait(), travel.stance));
    } else if (repeats(travel.stance)) {
        travel.phase = character.body.supported() ? actor.strides : seconds * 2;
    }
    Posture posture = posture_of(rig, travel.stance, travel.phase, seconds);

    const double squash = actor.impact * (1 - (now - actor.landed) / kLandTicks);
    if (squash > 0 && character.body.grounded()) {
        const Posture crouch = posture_of(rig, Stance::Land, 0, seconds);
        for (std::size_t i = 0; i < posture.size(); ++i) {
            posture[i] = std::lerp(posture[i], crouch[i], squash);
        }
    }
    if (const auto overriding = reaction(moment, character, mind, actor)) {
        const bool whole = travel.stance == Stance::Idle || overriding->stance >= Stance::Hitstun;
        const Posture legs =
            std::exchange(posture, posture_of(rig, overriding->stance, overriding->phase, seconds));
        for (std::size_t i = 0; i < posture.size() && !whole; ++i) {
            if (i < kFirstBone || rig.bones[i - kFirstBone].leg) posture[i] = legs[i];
        }
    }
    if (shield_lowered(character)) lower_shield(rig, posture);
    const double aim = aim_of(moment, character, mind) / radians(1);
    for (std::size_t i = 0; i < rig.bones.size(); ++i) {
        if (rig.bones[i].aims) posture[kFirstBone + i] += aim;
    }
    return posture;
}

void cling(const Moment& moment, const Character& character, Actor& actor, double ticks) {
    const Body& body = character.body;
    const Vec2 feet = moment.feet_of(character);
    Probe probe = moment.world.probe();
    const CrawlPose goal = close_crawl_pose(character, feet, probe);
    actor.crawl_pose =
        actor.crawl_pose.following(actor.wanted_crawl_pose, goal, std::exp(-kCrawlTurn * ticks));
    actor.wanted_crawl_pose = goal;
    if (const int heading = heading_of(character)) actor.heading = heading;

    if (body.grip == Grip::Crawl) {
        const bool hangs = body.hold.y > std::abs(body.hold.x);
        actor.anchor = hangs ? std::optional(actor.crawl_pose.frame(character.gait(), feet).origin)
                             : std::nullopt;
        actor.silk = 0;
    } else if (body.supported() || character.stunned > 0 || !character.alive()) {
        actor.silk = approach(actor.silk, 0, kSilkFade * ticks);
        if (actor.silk == 0) actor.anchor.reset();
    } else if (actor.anchor && actor.silk == 0) {
        actor.silk = 1;
    }
}

}  // namespace

void Actor::notice(const Event& event, Tick now) {
    if (event.is<events::Hurt, events::Died>()) hurt = now;
    if (event.is<events::Died>()) died = now;
    if (event.is<events::Blocked>()) blocked = now;
    if (event.is<events::TakenDown>()) taken_down = true;
    if (event.is<events::Died>() && taken_down) hurt = kLongAgo;
    if (event.is<events::AirJumped>()) flipped = now;
    if (event.is<events::Dashed, events::Hurt, events::TookHold, events::WallJumped,
                 events::Sprung>())
        flipped = kLongAgo;
    if (const auto* pull = event.as<events::Pulled>()) {
        pulled = now;
        puller = pull->by;
    }
    if (const auto* landing = event.as<events::Landed>()) {
        landed = now;
        impact = std::min(landing->impact / kHardLanding, 1.0);
    }
}

void Actor::forget_after(Tick now) {
    for (Tick* mark : {&hurt, &died, &landed, &flipped, &pulled, &blocked, &stabbed, &mood_since}) {
        if (*mark > now) *mark = kLongAgo;
    }
    if (died == kLongAgo) taken_down = false;
}

void Actor::animate(const Moment& moment, const Character& character, const Mind* mind) {
    const Rig& rig = rig_of(character.archetype());
    const double passed = std::clamp(moment.tick() - painted, -kForgetTicks, kForgetTicks);
    const double ticks = std::abs(passed);
    const bool fresh = figure.rig != &rig;
    painted = moment.tick();
    figure.rig = &rig;
    figure.seconds = moment.seconds() + character.id * kPhaseEach;
    figure.disarmed = !character.alive();

    const Stance travel = movement_animation(character).stance;
    figure.slung = needs_hands(travel) && !character.action && character.alive();
    if (crawls_flat(character.gait()))
        cling(moment, character, *this, fresh ? kForgetTicks : ticks);

    const Vec2 velocity = character.body.velocity;
    Vec2 wind{-velocity.x * facing_of(character),
              character.body.grounded() ? 0 : -velocity.y * 0.5};
    if (lies_on_wall(character)) wind = {-length(velocity), 0};
    figure.wind = lerp(wind, figure.wind, std::exp(-kWindBlend * ticks));
    const double stride = stride_of(rig, character.gait(), travel);
    strides -= wind.x * passed * kTickSeconds / stride;

    const Vec2 normal = character.body.ground.value_or(Footing{}).normal;
    const double ground = std::clamp(normal.x / std::max(-normal.y, 0.1), -1.0, 1.0);
    slope = std::lerp(ground, slope, std::exp(-kSlopeBlend * ticks));

    const Posture wanted = wanted_posture(moment, character, mind, *this);
    if (fresh) figure.posture = wanted;
    const bool brisk = character.action || needs_hands(travel) || travel == Stance::WallJump;
    const double kept = std::exp(-ticks * (brisk ? kStrikeBlend : kBlend));
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        figure.posture[i] = std::lerp(wanted[i], figure.posture[i], kept);
    }
}

/// One that was only wondering goes straight on with its chase, so its "!" is timed here.
void Actor::note_mood(const Enemy& enemy, Tick now) {
    Mood next = mood_of(enemy);
    const bool convinced =
        mood == Mood::Suspicious || (mood == Mood::Certain && now - mood_since < kCertainTicks);
    if (next == Mood::Calm && convinced && enemy.mind.is<Chase>() && enemy.mind.sees_quarry())
        next = Mood::Certain;
    if (std::exchange(mood, next) != next) mood_since = now;
}

}  // namespace ledgehound
