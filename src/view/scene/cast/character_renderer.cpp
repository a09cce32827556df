#include "view/scene/cast/character_renderer.hpp"

#include <utility>

#include "view/draw/shapes.hpp"
#include "view/scene/blows.hpp"
#include "view/scene/cast/missiles.hpp"
#include "view/scene/cast/next_jumps.hpp"
#include "view/scene/cast/telegraphs.hpp"

namespace ledgehound {
namespace {

constexpr double kFlashTicks = 7;
constexpr double kFlipTicks = 20;
constexpr double kPullTicks = 14;
/// Among this many sprites the player's halo is at its brightest.
constexpr double kBrightestHalo = 40;
/// Figures this near, in tiles, overlap. They are drawn up to `kMostAside` apart from their places.
constexpr Vec2 kOverlap{0.8, 1};
constexpr double kMostAside = 0.22;
constexpr double kSpreadRate = 0.15;  ///< Each tick.
constexpr double kSurroundedWithin = 2;
const Colour kBraced = rgb(0x9fd0ff);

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

/// Each enemy has a hue of its own, and one that is behind others is in their shadow.
Colour tint_of(const Character& character, double hidden) {
    constexpr std::array<sf::Uint32, 4> kHues{0xff9a50, 0x50c8ff, 0xd070ff, 0x90e070};
    if (is_dodging(character)) return faded(ink::kSpirit, 0.55);
    if (character.id == kPlayerId) return Colour::Transparent;
    const Colour own = rgb(kHues[character.id % kHues.size()]);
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
    found->second.notice(event, now);
    if (event.is<events::TakenDown>() && actors_.contains(kPlayerId))
        actors_[kPlayerId].stabbed = now;
}

void CharacterRenderer::forget_after(Tick now) {
    for (auto& entry : actors_) entry.second.forget_after(now);
}

void CharacterRenderer::draw(sf::RenderTarget& target, const Moment& moment) {
    std::erase_if(actors_, [&](const auto& entry) {
        return std::abs(moment.tick() - entry.second.painted) > Actor::kForgetTicks;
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
    paint_halo(moment, static_cast<double>(lod_.sprites.size()) / kBrightestHalo);
    for (const Enemy* enemy : lod_.warnings) paint_warning(moment, *enemy);
    paint_one(moment, moment.world.player(), nullptr);
    for (const Enemy* enemy : lod_.animated) {
        Actor& actor = actors_[enemy->id];
        actor.note_mood(*enemy, moment.world.tick());
        paint_mood(moment, *enemy, actor.mood, moment.world.tick() - actor.mood_since);
    }
    paint_missiles(moment);
}

void CharacterRenderer::spread_out(const Moment& moment) {
    surrounded_ = false;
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
        surrounded_ = surrounded_ ||
                      (enemy.alive() &&
                       distance(feet, moment.world.player().body.position) < kSurroundedWithin);
    }
}

std::optional<Colour> CharacterRenderer::rim_of(const Character& character) const {
    if (!character.alive()) return {};
    if (character.id == kPlayerId) return surrounded_ ? std::optional(ink::kSpirit) : std::nullopt;
    const std::optional<Action>& action = character.action;
    if (character.braced > 0) return kBraced;
    if (action && action->winding_up() && action->kind != ActionKind::Teleport) return kDanger;
    return {};
}

void CharacterRenderer::paint_one(const Moment& moment, const Character& character,
                                  const Mind* mind) {
    Painter& painter = moment.painter;
    Actor& actor = actors_[character.id];
    actor.animate(moment, character, mind);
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
    const Frame crawling =
        painter.frame.placed(actor.crawl_pose.frame(character.gait(), moment.feet_of(character)))
            .scaled(actor.heading, 1);
    const Within feet(painter, footing);
    const Frame body = (crawls_flat(character.gait()) ? crawling : footing)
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
    const bool stabs = moment.tick() - actor.stabbed < Actor::kTakedownTicks / 2;
    if (character.action->kind == ActionKind::Melee && !stabs)
        paint_swing(moment, character, figure, body);
}

}  // namespace ledgehound
