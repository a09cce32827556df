#include "view/scene/furnishings.hpp"

#include "level/thing_kinds.hpp"
#include "view/draw/icons.hpp"
#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

constexpr double kLeverNotice = 3;    ///< A lever this near the player points at its doors.
constexpr double kLeverThrow = 0.65;  ///< Radians each way.
constexpr double kMostPointer = 30;

void paint_flame(Painter& painter, Vec2 at, double seconds) {
    const Within place(painter, at);
    painter.glow({0, -0.25}, 1.5 + 0.06 * std::sin(seconds * 9), faded(rgb(0xffa040), 0.5));
    double size = 1;
    for (const Colour colour : {rgb(0xf0562e), rgb(0xffb03c), rgb(0xfff4c0)}) {
        for (const double x : {-0.13, 0.13, 0.0}) {
            const double phase = seconds * 11 + x * 30 + size * 2;
            const Vec2 tip{x * 1.3 + 0.07 * std::sin(phase * 0.7),
                           -0.72 + 2 * std::abs(x) + 0.08 * std::sin(phase)};
            painter.limb(Vec2{x, -0.08} * size, tip * size, 0.16 * size, 0.01, colour);
        }
        size -= 0.3;
    }
}

void paint_exit(const Moment& moment) {
    const std::optional<Vec2>& exit = moment.world.level().exit;
    if (!exit || !moment.sees(*exit, kThingMargin)) return;
    Painter& painter = moment.painter;
    const Furniture& furniture = moment.theme.furniture;
    const Within place(painter, *exit);
    paint(painter, furniture.doorway);
    if (!moment.world.exit_open()) {
        paint(painter, furniture.bars);
        if (moment.world.level().exit_needs != ExitNeed::Relic || moment.world.score().relics > 0)
            return paint_skull(painter, {0, -1.1}, 0.55);
        painter.circle({0, -1.15}, 0.5, ink::kNight);
        painter.ring({0, -1.15}, 0.47, 0.05, moment.theme.brass);
        paint_relic(painter, {0, -1.13}, 0.66, false);
        painter.opacity = 0.5 + 0.3 * std::sin(moment.seconds() * 2.5);
        return paint_relic(painter, {0, -1.13}, 0.58);
    }
    paint(painter, furniture.way_out);
    for (int i = 0; i < 7; ++i) {
        const double rise = std::fmod(moment.seconds() * 0.3 + i / 7.0, 1);
        const Vec2 spark{0.8 * std::sin(i * 2.4 + rise * 2), -2.4 * rise};
        painter.polygon(star(spark, 0.09 * std::sin(rise * kPi), 0.01, 4), ink::kPaper);
    }
}

void paint_checkpoint(const Moment& moment, std::size_t index) {
    const Within place(moment.painter, moment.world.level().checkpoints[index]);
    if (moment.world.checkpoint() == index) {
        paint_flame(moment.painter, {0, -1.95}, moment.seconds());
    } else {
        for (int i = 0; i < 3; ++i) {
            const double rise = std::fmod(moment.seconds() * 0.35 + i / 3.0, 1);
            moment.painter.circle({0.08 * std::sin(rise * 7 + i), -2.15 - 0.7 * rise},
                                  0.04 + 0.07 * rise, faded(ink::kPaper, 0.4 * (1 - rise)));
        }
    }
    paint(moment.painter, moment.theme.furniture.brazier);
}

void paint_lever(const Moment& moment, const Machinery& machinery, std::size_t index) {
    Painter& painter = moment.painter;
    const Lever& lever = moment.world.level().levers[index];
    const double near = kLeverNotice - distance(moment.feet_of(moment.world.player()), lever.at);
    Vec2 sigil = lever.at + Vec2{-0.3 * (std::ssize(lever.doors) - 1),
                                 -1.95 + 0.04 * std::sin(moment.seconds() * 2)};
    for (const std::string& door : lever.doors) {
        if (near > 0) {
            for (const Vec2 middle : machinery.doors(door)) {
                paint_pointer(moment, sigil, middle, std::min(near, 0.7));
            }
        }
        machinery.paint_sigil(painter, door, sigil);
        sigil.x += 0.6;
    }
    const Within place(painter, lever.at);
    {
        const double angle = moment.world.lever_thrown(index) ? kLeverThrow : -kLeverThrow;
        const Within pivot(painter, painter.frame.at({0, -0.2}).turned(angle));
        paint(painter, moment.theme.furniture.handle);
    }
    paint(painter, moment.theme.furniture.lever);
}

void paint_gates(const Moment& moment) {
    const std::optional<Arena>& arena = moment.world.level().arena;
    if (!arena) return;
    for (const Vec2 gate : arena->gates) {
        if (!moment.sees(gate, kThingMargin)) continue;
        const Within place(moment.painter, gate);
        paint(moment.painter, moment.theme.furniture.gate);
    }
}

void paint_checkpoints(const Moment& moment) {
    const std::vector<Vec2>& checkpoints = moment.world.level().checkpoints;
    for (std::size_t i = 0; i < checkpoints.size(); ++i) {
        if (moment.sees(checkpoints[i], kThingMargin)) paint_checkpoint(moment, i);
    }
}

void paint_levers(const Moment& moment, const Machinery& machinery) {
    const std::vector<Lever>& levers = moment.world.level().levers;
    for (std::size_t i = 0; i < levers.size(); ++i) {
        if (moment.sees(levers[i].at, kThingMargin)) paint_lever(moment, machinery, i);
    }
}

void paint_floating_coin(Painter& painter, Vec2 at, double phase) {
    painter.glow(at, 0.5, faded(ink::kGold, 0.4));
    paint_coin(painter, at, 0.48, phase);
}

void paint_floating_heart(Painter& painter, Vec2 at, double phase) {
    painter.glow(at, 0.8, faded(ink::kBlood, 0.5));
    paint_heart(painter, at, 0.6 + 0.05 * std::sin(phase * 2));
}

void paint_floating_relic(Painter& painter, Vec2 at, double phase) {
    painter.glow(at, 1.3, faded(ink::kSpirit, 0.55));
    {
        const Within rays(painter, painter.frame.at(at).turned(phase * 0.2));
        painter.polygon(star({}, 0.75, 0.16, 6), faded(ink::kPaper, 0.35));
    }
    paint_relic(painter, at, 0.7);
}

void paint_floating_claws(Painter& painter, Vec2 at, double phase) {
    painter.glow(at, 1.1, faded(ink::kPaper, 0.5));
    const Within rocking(painter, painter.frame.at(at).turned(0.2 * std::sin(phase * 0.7)));
    paint_claws(painter, {}, 0.75);
    painter.polygon(star({0.38, -0.33}, 0.1 + 0.09 * std::sin(phase * 1.7), 0.01, 4),
                    Colour::White);
}

void paint_floating_key(Painter& painter, Vec2 at, double phase, Colour colour) {
    painter.glow(at, 1.1, faded(colour, 0.55));
    const Within rocking(painter, painter.frame.at(at).turned(0.5 + 0.2 * std::sin(phase * 0.7)));
    paint_key(painter, {}, 0.85, colour);
}

void paint_pickups(const Moment& moment, const Machinery& machinery) {
    const std::vector<Pickup>& pickups = moment.world.level().pickups;
    for (std::size_t i = 0; i < pickups.size(); ++i) {
        if (!moment.sees(pickups[i].at, 2) || moment.world.score().taken[i]) continue;
        const double phase = moment.seconds() * 2.6 + pickups[i].at.x * 0.7;
        const Vec2 at = pickups[i].at + Vec2{0, -kPickupHeight + 0.06 * std::sin(phase)};
        if (moment.distant()) {
            moment.paint_speck(pickups[i].at, ink::kGold);
        } else if (pickups[i].kind == PickupKind::Key) {
            paint_floating_key(moment.painter, at, phase, machinery.key_colour(pickups[i]));
        } else {
            look_of(pickups[i].kind).paint(moment.painter, at, phase);
        }
    }
}

void paint_kind(const Moment& moment, const Machinery& machinery, ThingKind kind, Depth depth) {
    const bool behind = depth == Depth::BehindGround;
    const bool close_behind = behind && !moment.distant();
    switch (kind) {
        case ThingKind::Exit:
            if (behind) paint_exit(moment);
            break;
        case ThingKind::Checkpoint:
            if (close_behind) paint_checkpoints(moment);
            break;
        case ThingKind::Lever:
            if (close_behind) paint_levers(moment, machinery);
            break;
        case ThingKind::Gate:
            if (close_behind) paint_gates(moment);
            break;
        case ThingKind::Pickup:
            if (!behind) paint_pickups(moment, machinery);
            break;
        case ThingKind::Plate:
            if (!behind && !moment.distant()) paint_plates(moment, machinery);
            break;
        case ThingKind::Bell:
            if (close_behind) paint_bells(moment);
            break;
        case ThingKind::HidingPlace:
            if (close_behind) paint_hiding_places(moment);
            break;
        // `Scene::draw` has a pass for each of these.
        case ThingKind::Bounds:
        case ThingKind::Piece:
        case ThingKind::Player:
        case ThingKind::Enemy:
        case ThingKind::Prop:
        case ThingKind::Scenery:
        case ThingKind::Hint:
            break;
    }
}

}  // namespace

void paint_things(const Moment& moment, const Machinery& machinery, Depth depth) {
    // The largest first, so that none hides a smaller.
    static const std::vector<ThingKind> order = [] {
        std::vector<ThingKind> kinds;
        for (const ThingInfo& thing : thing_kinds()) kinds.push_back(thing.kind);
        std::ranges::stable_sort(kinds, std::greater{},
                                 [](ThingKind kind) { return info_of(kind).area(); });
        return kinds;
    }();
    if (depth == Depth::BehindGround && !moment.distant()) paint_reserve_doorways(moment);
    for (const ThingKind kind : order) paint_kind(moment, machinery, kind, depth);
}

void paint_pointer(const Moment& moment, Vec2 from, Vec2 to, double opacity) {
    const double reach = std::min(distance(from, to), kMostPointer);
    for (int i = 0; i < reach * 2 - 1; ++i) {
        const double along = (i + std::fmod(moment.seconds() * 2, 1)) / 2;
        moment.painter.circle(from + normalized(to - from) * along, 0.04,
                              faded(ink::kPaper, opacity));
    }
}

PickupLook look_of(PickupKind kind) {
    switch (kind) {
        case PickupKind::Claws:
            return {ink::kPaper, 1.6, paint_floating_claws};
        case PickupKind::Relic:
            return {ink::kSpirit, 1.6, paint_floating_relic};
        case PickupKind::Heart:
            return {ink::kBlood, 1.6, paint_floating_heart};
        case PickupKind::Key:
            return {ink::kGold, 1.2, [](Painter& painter, Vec2 at, double phase) {
                        paint_floating_key(painter, at, phase, ink::kGold);
                    }};
        case PickupKind::Coin:
            break;
    }
    return {ink::kGold, 0.55, paint_floating_coin};
}

}  // namespace ledgehound
