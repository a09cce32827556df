#include "view/scene/cast/character_renderer.hpp"

#include <utility>

#include "view/draw/shapes.hpp"
#include "view/scene/blows.hpp"
#include "view/scene/cast/animation_state.hpp"
#include "view/scene/cast/missiles.hpp"
#include "view/scene/cast/telegraphs.hpp"

namespace ledgehound {
namespace {

constexpr double kFlashTicks = 7;
constexpr double kLandTicks = 12;
constexpr double kFlipTicks = 20;
constexpr double kPullTicks = 14;
constexpr double kBlockTicks = 14;
constexpr double kTakedownTicks = 22;
constexpr Tick kCertainTicks = 40;
constexpr double kDeathTicks = 28;
constexpr double kForgetTicks = 60;
constexpr double kHardLanding = 20;  ///< Tiles a second.
// How fast a posture gives way to the next, each tick.
constexpr double kBlend = 0.5;
constexpr double kStrikeBlend = 1.6;
/// How fast a crawler turns to a new face, and its silk fades, each tick.
constexpr double kWheel = 0.3;
constexpr double kSilkFade = 0.06;
/// Among this many sprites the player's halo is at its brightest.
constexpr double kThrong = 40;
/// Figures this near, in tiles, overlap. They are drawn up to `kMostAside` apart from their places.
constexpr Vec2 kOverlap{0.8, 1};
constexpr double kMostAside = 0.22;
constexpr double kSpreadRate = 0.15;  ///< Each tick.
constexpr double kBesetWithin = 2;
const Colour kBraced = rgb(0x9fd0ff);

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

/// On a slope its box rests on one corner, so the figure is let down to meet the ground. What is
/// long and low lies along it.
Frame footing_of(const Moment& moment, const Character& character, double slope) {
    const Gait& gait = character.gait();
    const bool low = !character.alive() || gait.width > gait.height;
    return Frame{moment.feet_of(character)}
        .at({0, std::abs(slope) * gait.width * (low ? 0.5 : 0.4)})
        .turned(std::atan(slope) * (low ? 1 : 0.2))
        .scaled(facing_of(character), 1);
}

double opacity_of(const Moment& moment, const Character& character, const Mind* mind) {
    if (mind && mind->is<Death>()) return std::get<Death>(mind->state()).left / kFadeTicks;
    if (character.action && character.action->kind == ActionKind::Teleport) {
        return 0.25 + 0.75 * std::abs(progress_of(*character.action, moment.alpha) - 1);
    }
    return 1;
}

/// A recovering player blinks white, since one who faded would be lost in a crowd.
double blink_of(const Character& character) {
    const bool recovering =
        character.id == kPlayerId && character.alive() && character.stunned == 0;
    return recovering && character.invulnerable % 12 >= 7 ? 0.55 : 0;
}

/// Each enemy has a cast of its own, and one that is behind others is in their shadow.
Colour tint_of(const Character& character, double hidden) {
    constexpr std::array<sf::Uint32, 4> kCasts{0xff9a50, 0x50c8ff, 0xd070ff, 0x90e070};
    if (is_dodging(character)) return faded(ink::kSpirit, 0.55);
    if (character.id == kPlayerId) return Colour::Transparent;
    const Colour own = rgb(kCasts[character.id % kCasts.size()]);
    return faded(mix(own, ink::kNight, hidden * 1.5), 0.12 + 0.33 * hidden);
}

/// A light behind and a mark above, or the player would be lost in a horde.
void paint_halo(const Moment& moment, double strength) {
    const Character& player = moment.world.player();
    if (strength == 0 || !player.alive()) return;
    Painter& painter = moment.painter;
    const Within chest(painter, player.gait().chest(moment.feet_of(player)));
    painter.opacity = std::min(strength, 1.0);
    painter.glow({}, player.gait().height * 1.1, faded(ink::kSpirit, 0.85));
    painter.frame = painter.frame.at({0, -player.gait().height - 0.5});
    painter.triangle({-0.3, -0.35}, {0.3, -0.35}, {0, 0.1}, ink::kNight);
    painter.triangle({-0.2, -0.3}, {0.2, -0.3}, {0, 0}, ink::kSpirit);
}

}  // namespace

void CharacterRenderer::notice(const Event& event, Tick now) {
    const auto found = actors_.find(event.who);
    if (!event.role || found == actors_.end()) return;
    Actor& actor = found->second;
    if (event.is<events::Hurt, events::Died>()) actor.hurt = now;
    if (event.is<events::Died>()) actor.died = now;
    if (event.is<events::Blocked>()) actor.blocked = now;
    if (event.is<events::TakenDown>()) {
        actor.taken_down = true;
        if (actors_.contains(kPlayerId)) actors_[kPlayerId].stabbed = now;
    }
    if (event.is<events::Died>() && actor.taken_down) actor.hurt = kLongAgo;
    if (event.is<events::AirJumped>()) actor.flipped = now;
    if (event.is<events::Dashed, events::Hurt, events::TookHold, events::WallJumped,
                 events::Sprung>())
        actor.flipped = kLongAgo;
    if (const auto* pulled = event.as<events::Pulled>()) {
        actor.pulled = now;
        actor.puller = pulled->by;
    }
    if (const auto* landed = event.as<events::Landed>()) {
        actor.landed = now;
        actor.impact = std::min(landed->impact / kHardLanding, 1.0);
    }
}

void CharacterRenderer::forget_after(Tick now) {
    for (auto& entry : actors_) {
        Actor& actor = entry.second;
        for (Tick* mark : {&actor.hurt, &actor.died, &actor.landed, &actor.flipped, &actor.pulled,
                           &actor.blocked, &actor.stabbed, &actor.mood_since}) {
            if (*mark > now) *mark = kLongAgo;
        }
        if (actor.died == kLongAgo) actor.taken_down = false;
    }
}

void CharacterRenderer::draw(sf::RenderTarget& target, const Moment& moment) {
    std::erase_if(actors_, [&](const auto& entry) {
        return std::abs(moment.tick() - entry.second.painted) > kForgetTicks;
    });
    if (moment.distant()) {
        for (const Enemy& enemy : moment.world.enemies()) {
            if (moment.sees(enemy.body.position, 1))
                moment.paint_speck(enemy.body.position, ink::kBlood);
        }
        return moment.paint_speck(moment.world.player().body.position, ink::kPaper);
    }
    lod_.update(moment);
    spread_out(moment);
    paint_next_jumps(moment, lod_.animated);
    sprites_.draw(target, moment, lod_.sprites);
    for (const Enemy* enemy : lod_.animated) paint_one(moment, *enemy, &enemy->mind);
    paint_halo(moment, static_cast<double>(lod_.sprites.size()) / kThrong);
    for (const Enemy* enemy : lod_.warnings) paint_warning(moment, *enemy);
    paint_one(moment, moment.world.player(), nullptr);
    for (const Enemy* enemy : lod_.animated) {
        Actor& actor = actors_[enemy->id];
        note_mood(*enemy, actor, moment.world.tick());
        paint_mood(moment, *enemy, actor.mood, moment.world.tick() - actor.mood_since);
    }
    paint_missiles(moment);
}

/// One that was only wondering goes straight on with its chase, so its "!" is timed here.
void CharacterRenderer::note_mood(const Enemy& enemy, Actor& actor, Tick now) {
    Mood mood = mood_of(enemy);
    const bool convinced = actor.mood == Mood::Suspicious ||
                           (actor.mood == Mood::Certain && now - actor.mood_since < kCertainTicks);
    if (mood == Mood::Calm && convinced && enemy.mind.is<Chase>() && enemy.mind.sees_quarry())
        mood = Mood::Certain;
    if (std::exchange(actor.mood, mood) != mood) actor.mood_since = now;
}

void CharacterRenderer::spread_out(const Moment& moment) {
    beset_ = false;
    for (std::size_t i = 0; i < lod_.animated.size(); ++i) {
        const Enemy& enemy = *lod_.animated[i];
        const Vec2 feet = enemy.body.position;
        double hidden = 0;
        double aside = 0;
        for (std::size_t j = 0; j < lod_.animated.size() && enemy.alive(); ++j) {
            const Enemy& other = *lod_.animated[j];
            if (j == i || !other.alive() ||
                !Box::around(feet, kOverlap).contains(other.body.position))
                continue;
            const double apart = feet.x - other.body.position.x;
            const double overlap = 1 - std::abs(apart) / kOverlap.x;
            aside += overlap * (apart != 0 ? sign(apart) : enemy.id < other.id ? -1 : 1);
            if (j > i) hidden += overlap;
        }
        Actor& actor = actors_[enemy.id];
        const double kept = std::exp(-kSpreadRate * std::abs(moment.tick() - actor.painted));
        actor.hidden = std::lerp(std::min(hidden, 1.0), actor.hidden, kept);
        // A blow must come from where it is seen to.
        actor.aside = std::lerp(enemy.action ? 0 : kMostAside * std::clamp(aside, -1.0, 1.0),
                                actor.aside, kept);
        beset_ = beset_ || (enemy.alive() &&
                            distance(feet, moment.world.player().body.position) < kBesetWithin);
    }
}

std::optional<Colour> CharacterRenderer::rim_of(const Character& character) const {
    if (!character.alive()) return {};
    if (character.id == kPlayerId) return beset_ ? std::optional(ink::kSpirit) : std::nullopt;
    const std::optional<Action>& action = character.action;
    if (character.braced > 0) return kBraced;
    if (action && action->winding_up() && action->kind != ActionKind::Teleport) return kDanger;
    return {};
}

/// What `action_animation` gives, but for what only an event tells.
std::optional<AnimationState> CharacterRenderer::reaction(const Moment& moment,
                                                          const Character& character,
                                                          const Mind* mind, const Actor& actor) {
    const auto phase = [&](Tick since, double ticks) { return (moment.tick() - since) / ticks; };
    if (!character.alive())
        return {{actor.taken_down ? Stance::Slump : Stance::Death, phase(actor.died, kDeathTicks)}};
    const bool free = character.body.grounded() && character.stunned == 0 &&
                      !(character.action && character.action->winding_up());
    if (free && phase(actor.stabbed, kTakedownTicks) < 1)
        return {{Stance::Takedown, phase(actor.stabbed, kTakedownTicks)}};
    if (free && phase(actor.blocked, kBlockTicks) < 1)
        return {{Stance::Block, phase(actor.blocked, kBlockTicks)}};
    return action_animation(character, mind, moment.alpha);
}

Posture CharacterRenderer::wanted_posture(const Moment& moment, const Character& character,
                                          const Mind* mind, const Actor& actor) {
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

void CharacterRenderer::cling(const Moment& moment, const Character& character, Actor& actor,
                              double ticks) {
    const Body& body = character.body;
    const Vec2 feet = moment.feet_of(character);
    Probe probe = moment.world.probe();
    const Perch goal = close_perch(character, feet, probe);
    actor.perch = actor.perch.following(actor.wanted_perch, goal, std::exp(-kWheel * ticks));
    actor.wanted_perch = goal;
    if (const int heading = heading_of(character)) actor.heading = heading;

    if (body.grip == Grip::Crawl) {
        const bool hangs = body.hold.y > std::abs(body.hold.x);
        actor.anchor =
            hangs ? std::optional(actor.perch.frame(character.gait(), feet).origin) : std::nullopt;
        actor.silk = 0;
    } else if (body.supported() || character.stunned > 0 || !character.alive()) {
        actor.silk = approach(actor.silk, 0, kSilkFade * ticks);
        if (actor.silk == 0) actor.anchor.reset();
    } else if (actor.anchor && actor.silk == 0) {
        actor.silk = 1;
    }
}

CharacterRenderer::Actor& CharacterRenderer::animate(const Moment& moment,
                                                     const Character& character, const Mind* mind) {
    Actor& actor = actors_[character.id];
    Figure& figure = actor.figure;
    const Rig& rig = rig_of(character.archetype());
    const double passed = std::clamp(moment.tick() - actor.painted, -kForgetTicks, kForgetTicks);
    const double ticks = std::abs(passed);
    const bool fresh = figure.rig != &rig;
    actor.painted = moment.tick();
    figure.rig = &rig;
    figure.seconds = moment.seconds() + character.id * 0.37;
    figure.disarmed = !character.alive();

    const Stance travel = movement_animation(character).stance;
    figure.slung = needs_hands(travel) && !character.action && character.alive();
    if (crawls_flat(character.gait()))
        cling(moment, character, actor, fresh ? kForgetTicks : ticks);

    const Vec2 velocity = character.body.velocity;
    Vec2 wind{-velocity.x * facing_of(character),
              character.body.grounded() ? 0 : -velocity.y * 0.5};
    if (lies_on_wall(character)) wind = {-length(velocity), 0};
    figure.wind = lerp(wind, figure.wind, std::exp(-0.2 * ticks));
    const double stride = stride_of(rig, character.gait(), travel);
    actor.strides -= wind.x * passed * kTickSeconds / stride;

    const Vec2 normal = character.body.ground.value_or(Footing{}).normal;
    const double slope = std::clamp(normal.x / std::max(-normal.y, 0.1), -1.0, 1.0);
    actor.slope = std::lerp(slope, actor.slope, std::exp(-0.35 * ticks));

    const Posture wanted = wanted_posture(moment, character, mind, actor);
    if (fresh) figure.posture = wanted;
    const bool brisk = character.action || needs_hands(travel) || travel == Stance::WallJump;
    const double kept = std::exp(-ticks * (brisk ? kStrikeBlend : kBlend));
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        figure.posture[i] = std::lerp(wanted[i], figure.posture[i], kept);
    }
    return actor;
}

void CharacterRenderer::paint_one(const Moment& moment, const Character& character,
                                  const Mind* mind) {
    Painter& painter = moment.painter;
    const Actor& actor = animate(moment, character, mind);
    const Figure& figure = actor.figure;
    const Vec2 size = fit(*figure.rig, character.gait());
    const Vec2 middle{0, -character.gait().height / 2};
    const double flip = (moment.tick() - actor.flipped) / kFlipTicks;
    const bool flips = flip > 0 && flip < 1 && !character.body.grounded() && !character.action &&
                       !character.body.wall.sliding;

    const bool held = moment.tick() - actor.pulled < kPullTicks;
    if (const Character* puller = held ? moment.world.character(actor.puller) : nullptr) {
        paint_tentacle(painter, puller->gait().chest(moment.feet_of(*puller)),
                       moment.feet_of(character) + middle, moment.seconds());
    }

    if (actor.anchor && figure.rig->silk && actor.silk > 0) {
        painter.line(*actor.anchor, moment.feet_of(character) + middle, 0.03,
                     faded(*figure.rig->silk, 0.8 * actor.silk));
    }

    const Frame footing =
        painter.frame.at({actor.aside, 0}).placed(footing_of(moment, character, actor.slope));
    const Frame perch =
        painter.frame.placed(actor.perch.frame(character.gait(), moment.feet_of(character)))
            .scaled(actor.heading, 1);
    const Within feet(painter, footing);
    const Frame body = (crawls_flat(character.gait()) ? perch : footing)
                           .at(middle)
                           .turned(flips ? 2 * kPi * flip * (2 - flip) : 0)
                           .at(-middle)
                           .scaled(size.x, size.y);
    const bool rushes = character.body.dashing > 0 || character.body.lunging > 0;
    for (int echo = rushes ? 3 : 0; echo > 0; --echo) {
        const Within behind(painter, body.at({-0.45 * echo, 0}));
        painter.tint = character.body.lunging > 0 ? kDanger : figure.rig->accent;
        painter.opacity = 0.3 / echo;
        figure.paint(painter, false);
    }
    {
        const Within posed(painter, body);
        painter.opacity = opacity_of(moment, character, mind);
        const double flash = 1.4 - 1.4 * (moment.world.tick() - actor.hurt) / kFlashTicks;
        const double white = std::max(flash, blink_of(character));
        if (const auto rim = rim_of(character); rim && painter.opacity >= 1)
            figure.paint_rim(painter, *rim);
        painter.tint = white > 0 ? faded(Colour::White, white) : tint_of(character, actor.hidden);
        if (!mind && moment.world.player_hidden()) painter.tint = faded(ink::kNight, 0.5);
        figure.paint(painter, painter.opacity >= 1);
    }
    if (!character.action) return;
    if (character.action->kind == ActionKind::Ranged) paint_nocked(moment, character);
    const bool stabs = moment.tick() - actor.stabbed < kTakedownTicks / 2;
    if (character.action->kind == ActionKind::Melee && !stabs)
        paint_swing(moment, character, figure, body);
}

}  // namespace ledgehound
