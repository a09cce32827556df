#include "view/scene/heist_things.hpp"

#include "view/draw/icons.hpp"
#include "view/draw/shapes.hpp"
#include "view/scene/cast/telegraphs.hpp"
#include "view/scene/furnishings.hpp"

namespace ledgehound {
namespace {

constexpr double kPlateTravel = 0.13;  ///< Tiles.
constexpr double kPlateNotice = 2.5;   ///< A plate this near the player points at its doors.
constexpr Vec2 kBellPivot{0, -2.2};
constexpr double kBellSwing = 0.6;      ///< Radians each way.
constexpr double kCurtainNotice = 2;    ///< Within this, a hiding place shows which way to press.
constexpr Vec2 kDoorwayBody{1.1, 1.7};  ///< The largest guard that a doorway is drawn for.
constexpr double kWardGap = 0.35;       ///< Tiles between a body and its ward.

void paint_plate(const Moment& moment, const Machinery& machinery, const Plate& plate,
                 double left) {
    Painter& painter = moment.painter;
    const double near = kPlateNotice - distance(moment.feet_of(moment.world.player()), plate.at);
    // Under the floor, where whoever stands on it does not hide them.
    Vec2 sigil = plate.at + Vec2{-0.4 * (std::ssize(plate.doors) - 1), 0.62};
    for (const std::string& door : plate.doors) {
        for (const Vec2 middle : near > 0 ? machinery.doors(door) : std::span<const Vec2>{})
            paint_pointer(moment, plate.at + kUp * 0.3, middle, std::min(near, 0.7));
        if (left > 0) {
            painter.circle(sigil, 0.4, ink::kNight);
            painter.arc(sigil, 0.33, -kPi / 2, -kPi / 2 + 2 * kPi * left, 0.09, ink::kPaper);
        }
        machinery.paint_sigil(painter, door, sigil);
        sigil.x += 0.8;
    }
    const Within place(painter, plate.at);
    if (left > 0) painter.glow({}, 1.2, faded(ink::kGold, 0.2 + 0.4 * left));
    {
        const Within sunk(painter, Vec2{0, left > 0 ? kPlateTravel : 0});
        paint(painter, moment.theme.furniture.plate);
    }
    paint(painter, moment.theme.furniture.plate_bed);
}

void paint_ringing(Painter& painter, double seconds, Colour colour) {
    for (const double lag : {0.0, 0.5}) {
        const double age = std::fmod(seconds * 1.4 + lag, 1);
        for (const double side : {0.0, kPi}) {
            painter.arc({0, -1.8}, 0.7 + age, side - 0.5, side + 0.5, 0.07, faded(colour, 1 - age));
        }
    }
}

void paint_bell(const Moment& moment, std::size_t index) {
    const World& world = moment.world;
    Painter& painter = moment.painter;
    const Furniture& furniture = moment.theme.furniture;
    const Vec2 at = world.level().bells[index].at;
    const Within place(painter, at);
    paint(painter, furniture.bell_frame);
    if (world.heist().bells_cut[index]) {
        const Within fallen(painter, painter.frame.at({-0.35, -0.2}).turned(-1.9));
        painter.frame = painter.frame.at({0, -0.1});
        painter.tint = faded(ink::kNight, 0.35);
        return paint(painter, furniture.bell);
    }
    const bool rings = world.heist().alarm;
    const bool sought = !rings && std::ranges::any_of(world.enemies(), [&](const Enemy& enemy) {
        return enemy.alive() && enemy.slot.bell == at;
    });
    if (sought)
        painter.glow({0, -1.8}, 1.6, faded(kDanger, 0.55 + 0.25 * std::sin(moment.seconds() * 9)));
    if (rings) paint_ringing(painter, moment.seconds(), kDanger);
    const double angle = rings ? kBellSwing * std::sin(moment.seconds() * 8.8) : 0;
    const Vec2 clapper = kBellPivot + rotated({0, 0.75}, angle);
    const Vec2 grip{-angle * 0.2, -0.65};
    painter.line(clapper, grip, 0.09, ink::kNight);
    painter.line(clapper, grip, 0.04, ink::kPaper);
    with_contour(painter, [&] { painter.limb(grip + kUp * 0.3, grip, 0.05, 0.07, ink::kBlood); });
    const Within swung(painter, painter.frame.at(kBellPivot).turned(angle));
    paint(painter, furniture.bell);
}

struct Doorway {
    Vec2 at;
    double size = 1;
    bool shut = false;  ///< Some guard still waits behind it.
};

/// Guards whose doorways would overlap share the largest of them.
std::vector<Doorway> doorways_in_view(const Moment& moment) {
    const Level& level = moment.world.level();
    std::vector<Doorway> own;
    for (int id = 0; id < std::ssize(level.enemies); ++id) {
        const Spawn& spawn = level.enemies[id];
        if (spawn.reserve <= 0 || !moment.sees(spawn.at, 2 * kThingMargin)) continue;
        const Movement& body = level.cast.at(spawn.archetype).movement;
        own.push_back({spawn.at,
                       std::max({1.0, body.width / kDoorwayBody.x, body.height / kDoorwayBody.y}),
                       std::ranges::binary_search(moment.world.reserves(), id)});
    }
    std::ranges::stable_sort(own, std::greater{}, &Doorway::size);
    const Box drawn = bounds_of(moment.theme.furniture.guard_doorway);
    const auto box_of = [&](const Doorway& doorway) {
        return Box{drawn.min * doorway.size, drawn.max * doorway.size}.moved(doorway.at);
    };
    std::vector<Doorway> shared;
    for (const Doorway& doorway : own) {
        const auto host = std::ranges::find_if(
            shared, [&](const Doorway& other) { return box_of(other).overlaps(box_of(doorway)); });
        if (host == shared.end()) {
            shared.push_back(doorway);
        } else {
            host->shut = host->shut || doorway.shut;
        }
    }
    return shared;
}

}  // namespace

void paint_plates(const Moment& moment, const Machinery& machinery) {
    const std::vector<Plate>& plates = moment.world.level().plates;
    for (std::size_t i = 0; i < plates.size(); ++i) {
        if (moment.sees(plates[i].at, kThingMargin))
            paint_plate(moment, machinery, plates[i], moment.world.plate_left(i));
    }
}

void paint_bells(const Moment& moment) {
    const std::vector<Bell>& bells = moment.world.level().bells;
    for (std::size_t i = 0; i < bells.size(); ++i) {
        if (moment.sees(bells[i].at, kThingMargin)) paint_bell(moment, i);
    }
}

void paint_hiding_places(const Moment& moment) {
    Painter& painter = moment.painter;
    for (const Vec2 at : moment.world.level().hiding_places) {
        if (!moment.sees(at, kThingMargin)) continue;
        const Within place(painter, at);
        paint(painter, moment.theme.furniture.alcove);
        const double near = kCurtainNotice - distance(moment.feet_of(moment.world.player()), at);
        if (near <= 0 || moment.world.player_hidden()) continue;
        painter.opacity = std::min(near, 1.0);
        painter.frame = painter.frame.at({0, -2.6 + 0.06 * std::sin(moment.seconds() * 5)});
        with_contour(painter, [&] {
            painter.triangle({-0.2, -0.22}, {0.2, -0.22}, {}, ink::kSpirit);
        });
    }
}

void paint_drawn_curtain(const Moment& moment) {
    if (!moment.world.player_hidden()) return;
    const Vec2 feet = moment.world.player().body.position;
    const Within place(moment.painter,
                       std::ranges::min(moment.world.level().hiding_places, {},
                                        [&](Vec2 at) { return distance(at, feet); }));
    paint(moment.painter, moment.theme.furniture.curtain);
}

void paint_reserve_doorways(const Moment& moment) {
    Painter& painter = moment.painter;
    for (const Doorway& doorway : doorways_in_view(moment)) {
        const Within place(painter, painter.frame.at(doorway.at).scaled(doorway.size));
        paint(painter, moment.theme.furniture.guard_doorway);
        if (!doorway.shut) continue;
        paint(painter, moment.theme.furniture.guard_door);
        if (moment.world.heist().alarm)
            painter.glow({0, -1.35}, 0.9,
                         faded(kDanger, 0.6 + 0.2 * std::sin(moment.seconds() * 6)));
    }
}

void paint_wards(const Moment& moment) {
    Painter& painter = moment.painter;
    for (const Enemy& enemy : moment.world.enemies()) {
        if (!enemy.alive() || !moment.world.warded(enemy)) continue;
        const Vec2 middle = moment.feet_of(enemy) + kUp * (enemy.gait().height / 2);
        if (!moment.sees(middle, kThingMargin)) continue;
        const double radius = length(enemy.box().half()) + kWardGap;
        painter.glow(middle, 1.5 * radius, faded(ink::kGold, 0.3));
        for (int third = 0; third < 3; ++third) {
            const double from = moment.seconds() * 2.5 + third * 2 * kPi / 3;
            painter.arc(middle, radius, from, from + kPi / 2, 0.08, faded(ink::kGold, 0.9));
        }
    }
}

void paint_carried(const Moment& moment, const Machinery& machinery) {
    const World& world = moment.world;
    const Character& player = world.player();
    if (!player.alive()) return;
    Painter& painter = moment.painter;
    const Vec2 chest = player.gait().chest(moment.feet_of(player));
    const Within back(painter, painter.frame.at(chest).scaled(player.facing(), 1));
    if (world.player_hidden()) painter.opacity = 0.35;
    const double bob = 0.03 * std::sin(moment.seconds() * 5);
    if (world.score().relics > 0) {
        const Vec2 at{-player.gait().width / 2 - 0.1, -0.2 + bob};
        painter.glow(at, 1.2, faded(ink::kSpirit, 0.5));
        const Within slung(painter, painter.frame.at(at).turned(-0.35));
        paint_relic(painter, {}, 0.58);
    }
    Vec2 at{-player.gait().width / 2 - 0.35, 0.3 - bob};
    const std::vector<Pickup>& pickups = world.level().pickups;
    for (std::size_t i = 0; i < pickups.size(); ++i) {
        if (pickups[i].kind != PickupKind::Key || !world.score().taken[i] ||
            world.heist().unlocked[i])
            continue;
        paint_key(painter, at, 0.5, machinery.key_colour(pickups[i]));
        at.x -= 0.3;
    }
}

}  // namespace ledgehound
