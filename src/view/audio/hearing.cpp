#include "view/audio/hearing.hpp"

#include "sim/world.hpp"

namespace ledgehound::audio {
namespace {

constexpr double kPanTiles = 12;    ///< About the edge of the screen.
constexpr double kWidestPan = 0.8;  ///< A sound in one ear only is tiring on headphones.
constexpr double kHuntTiles = 24;
constexpr double kStepTiles = 30;  ///< No footstep carries farther, whatever its range.
constexpr double kStrideInHeights = 1.4;
constexpr double kSlowestStep = 0.5;  ///< Tiles a second.
constexpr Span kLandingSpeed{6, 22};  ///< From the softest landing to the loudest.

/// In the order of `EventKind`.
constexpr std::array<std::string_view, static_cast<std::size_t>(EventKind::Won) + 1> kEffectNames{
    "jumped",     "air_jumped",         "dashed",     "landed",   "alerted",
    "gave_up",    "wound_up",           "swung",      "shot",     "reached",
    "pulled",     "missile_broke",      "hurt",       "died",     "teleport_warned",
    "teleported", "lever_thrown",       "cracked",    "vanished", "appeared",
    "picked_up",  "checkpoint_reached", "wave_began", "spawned",  "exit_opened",
    "won"};
static_assert(!kEffectNames.back().empty(), "Each kind of event needs the name of an effect.");

std::string_view variant_of(const Event& event, const World& world) {
    const auto which = static_cast<std::size_t>(std::max(event.amount, 0.0));
    if (event.kind == EventKind::PickedUp) {
        return kPickupNames[static_cast<std::size_t>(world.level().pickups[which].kind)];
    }
    if (event.kind == EventKind::Vanished || event.kind == EventKind::Appeared) {
        const Piece& piece = world.terrain().mechanisms()[which].piece();
        return piece.door ? "door" : piece.crumble ? "crumble" : "blink";
    }
    return event.role ? std::string_view(event.role->archetype.look) : "";
}

std::optional<Cue> event_cue(const Event& event, const World& world, const SoundBank& bank) {
    // A teleport matters where it ends.
    const bool teleport =
        event.kind == EventKind::TeleportWarned || event.kind == EventKind::Teleported;
    const Vec2 offset = (teleport ? event.other : event.at) - world.player().body.position;
    auto cue = find_cue(bank, effect_name(event.kind), variant_of(event, world), offset);
    if (cue && event.kind == EventKind::Landed) {
        cue->volume *= kLandingSpeed.clamp(event.amount) / kLandingSpeed.high;
    }
    return cue;
}

/// A foot falls at every whole stride along the level, so nothing need be remembered.
bool stepped(const Character& walker) {
    const double stride = kStrideInHeights * walker.archetype().movement.height;
    const Body& body = walker.body;
    return walker.alive() && body.grounded() && body.dashing == 0 &&
           std::abs(body.velocity.x) > kSlowestStep &&
           std::floor(body.position.x / stride) != std::floor(walker.previous.x / stride);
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

std::string_view effect_name(EventKind kind) {
    return kEffectNames[static_cast<std::size_t>(kind)];
}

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

std::vector<Cue> hear(const World& world, const SoundBank& bank) {
    std::vector<Cue> cues;
    for (const Event& event : world.events()) keep(cues, event_cue(event, world, bank));

    const auto hear_steps = [&](const Character& walker) {
        if (!stepped(walker)) return;
        const Vec2 offset = walker.body.position - world.player().body.position;
        keep(cues, find_cue(bank, "step", walker.archetype().look, offset));
    };
    hear_steps(world.player());
    const Box earshot = Box::around(world.player().body.position, {kStepTiles, kStepTiles});
    for (const Enemy& enemy : world.enemies()) {
        if (earshot.contains(enemy.body.position)) hear_steps(enemy);
    }

    std::ranges::stable_sort(cues, std::greater{}, &Cue::volume);
    cues.resize(std::min(cues.size(), kMostCuesATick));
    return cues;
}

bool hunted(const World& world) {
    const auto after_her = [&](const Enemy& enemy) {
        const Mind& mind = enemy.mind;
        return (mind.is<Alert>() || mind.is<Chase>() || mind.is<Hitstun>()) &&
               distance(enemy.body.position, world.player().body.position) < kHuntTiles;
    };
    return world.outcome() == Outcome::Playing && std::ranges::any_of(world.enemies(), after_her);
}

}  // namespace ledgehound::audio
