#include "view/audio/world_cues.hpp"

#include "sim/world.hpp"
#include "view/scene/blows.hpp"
#include "view/scene/bosses.hpp"
#include "view/scene/chase_zoom.hpp"

namespace ledgehound::audio {
namespace {

constexpr double kPanTiles = 12;    ///< About the edge of the screen.
constexpr double kWidestPan = 0.8;  ///< A sound in one ear only is tiring on headphones.
constexpr double kHuntTiles = 24;
constexpr double kStepTiles = 30;  ///< No footstep carries farther, whatever its range.
constexpr double kStrideInHeights = 1.4;
constexpr double kRungsInHeights = 0.7;
constexpr double kCrawlStride = 1;    ///< Tiles.
constexpr Tick kSlideTicks = 6;       ///< From one scrape to the next, which it overlaps.
constexpr double kSlowestStep = 0.5;  ///< Tiles a second.
constexpr Span kLandingSpeed{6, 22};  ///< From the softest landing to the loudest.
constexpr Tick kWindingTicks = 5;     ///< Between the pulses of a wind-up.

/// "" if the event sounds as it does for its character's look.
std::string_view manner_of(const Event& event, const World& world) {
    if (const auto* smashed = event.as<events::Smashed>())
        return world.level().props[smashed->prop].info().name;
    if (const auto* moved = event.as<events::PlateMoved>())
        return world.plate_down(moved->plate) ? "" : "up";
    if (is_boss_entrance(event, world)) return "boss";
    if (event.is<events::Lunged>() && event.role->archetype.melee.leap > 0) return "pounce";
    const Character* who = event.role ? world.character(event.who) : nullptr;
    if (!who) return "";
    const int aim = who->action ? who->action->aim : 0;
    if (event.is<events::Swung>() && aim != 0) return aim < 0 ? "up" : "down";
    if (event.is<events::Hurt>() && !event.of_player() && who->braced > 0) return "braced";
    if (event.is<events::Alerted>() && !event.of_player() &&
        static_cast<const Enemy*>(who)->mind.unaware())
        return "suspicious";
    return "";
}

std::string_view variant_of(const Event& event, const World& world) {
    const auto sort_of = [&](int mechanism) {
        const Piece& piece = world.terrain().mechanisms()[mechanism].piece();
        return piece.door ? "door" : piece.crumble ? "crumble" : "blink";
    };
    if (const std::string_view manner = manner_of(event, world); !manner.empty()) return manner;
    if (const auto* taken = event.as<events::PickedUp>()) {
        return kPickupNames[static_cast<std::size_t>(world.level().pickups[taken->pickup].kind)];
    }
    if (const auto* took = event.as<events::TookHold>(); took && took->grip == Grip::Ledge)
        return "ledge";
    if (const auto* vanished = event.as<events::Vanished>()) return sort_of(vanished->mechanism);
    if (const auto* appeared = event.as<events::Appeared>()) return sort_of(appeared->mechanism);
    return event.role ? std::string_view(event.role->archetype.look) : "";
}

/// A teleport matters where it ends.
Vec2 source_of(const Event& event) {
    if (const auto* warned = event.as<events::TeleportWarned>()) return warned->to;
    if (const auto* teleported = event.as<events::Teleported>()) return teleported->to;
    return event.at;
}

std::optional<Cue> event_cue(const Event& event, const World& world, const SoundBank& bank) {
    if (is_stealthy(event, world)) return {};
    const Vec2 offset = source_of(event) - world.player().body.position;
    auto cue = find_cue(bank, event.name(), variant_of(event, world), offset);
    if (const auto* landed = event.as<events::Landed>(); cue && landed) {
        cue->volume *= kLandingSpeed.clamp(landed->impact) / kLandingSpeed.high;
    }
    return cue;
}

/// The effect that its feet made this tick, or "". A foot falls at every whole stride along the
/// level, so nothing need be remembered.
std::string_view footfall(const Character& walker, Tick now) {
    const Body& body = walker.body;
    const auto passed = [&](double Vec2::*axis, double stride) {
        return std::abs(body.velocity.*axis) > kSlowestStep &&
               std::floor(body.position.*axis / stride) !=
                   std::floor(walker.previous.*axis / stride);
    };
    const auto climbed = [&](double stride) {
        return passed(std::abs(body.velocity.x) > std::abs(body.velocity.y) ? &Vec2::x : &Vec2::y,
                      stride);
    };
    const double height = walker.archetype().movement.height;
    if (!walker.alive() || body.dashing > 0) return "";
    if (body.wall.sliding) return now % kSlideTicks == 0 ? "slide" : "";
    if (body.grip == Grip::Ladder) return climbed(kRungsInHeights * height) ? "rung" : "";
    if (body.grip == Grip::Crawl) return climbed(kCrawlStride) ? "step" : "";
    return body.grounded() && passed(&Vec2::x, kStrideInHeights * height) ? "step" : "";
}

/// A pulse that rises through a wind-up, however long that is.
std::optional<Cue> winding_cue(const Enemy& enemy, const World& world, const SoundBank& bank) {
    const std::optional<Action>& action = enemy.action;
    if (!action || !action->winding_up() || action->kind == ActionKind::Teleport) return {};
    if ((action->wind_up - action->age) % kWindingTicks != 1) return {};
    auto cue = find_cue(bank, "winding", "", enemy.body.position - world.player().body.position);
    if (cue) cue->pitch = 1 + static_cast<double>(action->age) / action->wind_up;
    return cue;
}

/// Many copies of one sound at one instant would only be louder, so the nearest stands for all.
void keep(std::vector<Cue>& cues, const std::optional<Cue>& cue) {
    if (!cue) return;
    const auto same = std::ranges::find(cues, cue->effect, &Cue::effect);
    if (same == cues.end()) {
        cues.push_back(*cue);
    } else if (cue->volume > same->volume) {
        *same = *cue;
    }
}

}  // namespace

std::optional<Cue> find_cue(const SoundBank& bank, std::string_view name, std::string_view variant,
                            Vec2 offset) {
    Cue cue;
    auto found = bank.effects.find(std::string(name) + "." + std::string(variant));
    if (found == bank.effects.end()) {
        found = bank.effects.find(name);
        if (found == bank.effects.end()) return {};
        if (const auto look = bank.looks.find(variant); look != bank.looks.end()) {
            cue.pitch = look->second;
        }
    }
    cue.effect = &found->second;
    if (cue.effect->range > 0) {
        cue.volume = 1 - length(offset) / cue.effect->range;
        cue.pan = kWidestPan * std::clamp(offset.x / kPanTiles, -1.0, 1.0);
    }
    return cue.volume > 0 ? std::optional(cue) : std::nullopt;
}

std::vector<Cue> cues_for_tick(const World& world, const SoundBank& bank) {
    std::vector<Cue> cues;
    for (const Event& event : world.events()) keep(cues, event_cue(event, world, bank));

    const auto hear_steps = [&](const Character& walker) {
        const std::string_view effect = footfall(walker, world.tick());
        if (effect.empty()) return;
        const Vec2 offset = walker.body.position - world.player().body.position;
        keep(cues, find_cue(bank, effect, walker.archetype().look, offset));
    };
    if (just_dodged(world)) keep(cues, find_cue(bank, "dodged"));
    hear_steps(world.player());
    const Box earshot = Box::around(world.player().body.position, {kStepTiles, kStepTiles});
    for (const Enemy& enemy : world.enemies()) {
        if (earshot.contains(enemy.body.position)) hear_steps(enemy);
        if (enemy.action) keep(cues, winding_cue(enemy, world, bank));
    }

    std::ranges::stable_sort(cues, std::greater{}, &Cue::volume);
    cues.resize(std::min(cues.size(), kMostCuesATick));
    return cues;
}

bool hunted(const World& world) {
    const auto is_close_chaser = [&](const Enemy& enemy) {
        return gives_chase(enemy) &&
               distance(enemy.body.position, world.player().body.position) < kHuntTiles;
    };
    return world.outcome() == Outcome::Playing &&
           std::ranges::any_of(world.enemies(), is_close_chaser);
}

bool alarmed(const World& world) {
    return world.outcome() == Outcome::Playing && world.heist().alarm;
}

}  // namespace ledgehound::audio
