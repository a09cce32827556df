#include "view/scene/ground/machinery.hpp"

#include <utility>

#include "view/draw/icons.hpp"
#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

constexpr std::size_t kMostBodies = 512;
constexpr Tick kBlinkWarning = 40;
constexpr double kFadeTicks = 10;

Colour sigil_colour(int sigil) {
    constexpr std::array<sf::Uint32, 5> kColours{0xffd45e, 0x7fd4ff, 0xff8fb8, 0xa6f080, 0xd0a8ff};
    return rgb(kColours[sigil % kColours.size()]);
}

void paint_track(Painter& painter, const Theme& theme, Vec2 hub, const Path& path) {
    Vec2 from = hub;
    for (const Vec2 offset : path.by) {
        painter.line(from, hub + offset, 0.09, faded(ink::kNight, 0.55));
        painter.dashed(from, hub + offset, 0.04, 0.12, faded(theme.brass, 0.7));
        from = hub + offset;
    }
    for (const Vec2 end : {hub, from}) {
        painter.circle(end, 0.15, theme.iron);
        painter.ring(end, 0.13, 0.04, shaded(theme.brass, -0.2));
    }
}

void paint_absent(Painter& painter, const Polygon& shape, Colour colour) {
    painter.polygon(shape, faded(ink::kNight, 0.16));
    painter.outline(shape, 0.08, faded(ink::kNight, 0.3));
    for (std::size_t i = 0; i < shape.size(); ++i) {
        painter.dashed(shape[i], shape[(i + 1) % shape.size()], 0.04, 0.14, colour);
    }
}

/// The frame in which a piece, painted at its place in the file, appears at `pose`.
Frame posed(const Frame& frame, const Pose& pose) {
    return frame.at(pose.hub + pose.offset).turned(pose.angle).at(-pose.hub);
}

/// How a mechanism shows that it is about to go or to come back.
struct Presence {
    double opacity = 1;
    double tremble = 0;  ///< Tiles.
};

Presence presence(const Moment& moment, int id) {
    const Piece& piece = moment.world.terrain().mechanisms()[id].piece();
    const Switches& switches = moment.world.switches();
    const Tick now = moment.world.tick();
    const Outage& outage = switches.outage(id);
    const bool changing = switches.present(id, now) != switches.present(id, now + kBlinkWarning);
    if (!switches.present(id, now)) {
        const double opened = outage.from > 0 && piece.door ? now - outage.from : kFadeTicks;
        return {changing ? 0.22 : std::max(0.0, 1 - std::abs(opened) / kFadeTicks)};
    }
    if (piece.crumble && outage.from != kNever && now < outage.from) {
        return {1,
                0.025 + 0.04 * (1 - to_seconds(outage.from - now) / (piece.crumble->delay + 0.1))};
    }
    if (!piece.blink) return {};
    const Tick on = to_ticks(piece.blink->on);
    const Tick left = on - now % (on + to_ticks(piece.blink->off));
    if (left > std::min(kBlinkWarning, on / 2)) return {};
    return {0.68 + 0.3 * std::cos(left * 0.45), 0.015};
}

}  // namespace

Machinery::Machinery(const Terrain& terrain) {
    for (const Mechanism& mechanism : terrain.mechanisms()) {
        const auto& door = mechanism.piece().door;
        if (!door) continue;
        const auto entry = doors_.try_emplace(door->name, Doors{static_cast<int>(doors_.size())});
        entry.first->second.middles.push_back(mechanism.pose(0).hub);
    }
}

void Machinery::paint(const Moment& moment) {
    const double scale = moment.painter.frame.scale();
    if (scale != scale_ || bodies_.size() > kMostBodies) bodies_.clear();
    scale_ = scale;
    const Terrain& terrain = moment.world.terrain();
    const std::vector<int> ids = terrain.mechanism_index().query(moment.visible.grown(1));
    for (const int id : ids) {
        const Mechanism& mechanism = terrain.mechanisms()[id];
        if (const auto& path = mechanism.piece().move; path && !moment.distant()) {
            paint_track(moment.painter, moment.theme, mechanism.pose(0).hub, *path);
        }
    }
    for (const int id : ids) paint_one(moment, id);
}

void Machinery::paint_treads(const Moment& moment, const Treads& treads) {
    const Terrain& terrain = moment.world.terrain();
    if (!terrain.propels() || moment.distant()) return;
    Painter& painter = moment.painter;
    for (const int id : terrain.mechanism_index().query(moment.visible.grown(1))) {
        const Mechanism& mechanism = terrain.mechanisms()[id];
        if (!mechanism.piece().propels()) continue;
        const Within place(painter, posed(painter.frame, mechanism.pose(moment.tick())));
        painter.opacity = presence(moment, id).opacity;
        if (painter.opacity > 0) treads.paint(moment, mechanism);
    }
}

void Machinery::paint_one(const Moment& moment, int id) {
    Painter& painter = moment.painter;
    const Mechanism& mechanism = moment.world.terrain().mechanisms()[id];
    const Piece& piece = mechanism.piece();
    const Pose pose = mechanism.pose(moment.tick());
    if (moment.distant()) {
        const Within place(painter, posed(painter.frame, pose));
        return painter.polygon(piece.polygon, moment.theme.brass);
    }
    const auto [opacity, tremble] = presence(moment, id);
    const Vec2 jitter =
        Vec2{std::sin(moment.tick() * 2.1), std::sin(moment.tick() * 2.9)} * tremble;
    const Within hub(painter, painter.frame.at(pose.hub + pose.offset + jitter).turned(pose.angle));

    const bool returns = !piece.crumble || piece.crumble->respawn > 0;
    if (opacity < 1 && returns) {
        const Within level(painter, -pose.hub);
        paint_absent(painter, piece.polygon, piece.blink ? ink::kSpirit : ink::kPaper);
    }
    if (opacity > 0) {
        const Within pixels(painter, painter.frame.scaled(1 / scale_));
        painter.opacity = opacity;
        painter.stamp(body(moment, id));
    }
    if (piece.door) {
        paint_door_emblems(moment, piece.door->name);
    } else if (piece.moves()) {
        const Within wheel(painter, painter.frame.turned((pose.offset.x + pose.offset.y) * 3));
        ledgehound::paint(painter, moment.theme.furniture.wheel);
    }
}

/// One for each way of working it: a lock until its key is used, the alarm's bell, and its sigil.
void Machinery::paint_door_emblems(const Moment& moment, const std::string& door) const {
    const Level& level = moment.world.level();
    const auto works = [&](const auto& thing) { return std::ranges::count(thing.doors, door) > 0; };
    const auto key = std::ranges::find_if(level.pickups, works);
    const bool locked =
        key != level.pickups.end() && !moment.world.heist().unlocked[key - level.pickups.begin()];
    const bool alarmed = level.alarm && works(*level.alarm);
    const bool marked = std::ranges::any_of(level.levers, works) ||
                        std::ranges::any_of(level.plates, works) ||
                        (key == level.pickups.end() && !alarmed);
    constexpr double kStep = 0.75;
    Vec2 at{0, -kStep * (std::ranges::count(std::array{locked, alarmed, marked}, true) - 1) / 2};
    const auto next = [&] { return std::exchange(at, at + Vec2{0, kStep}); };
    if (locked) paint_lock(moment.painter, next(), 0.75, key_colour(*key));
    if (alarmed) paint_alarm_bell(moment.painter, next(), 0.6, ink::kBlood);
    if (marked) paint_sigil(moment.painter, door, next());
}

Colour Machinery::key_colour(const Pickup& key) const {
    const auto found = key.doors.empty() ? doors_.end() : doors_.find(key.doors.front());
    return found == doors_.end() ? ink::kPaper : sigil_colour(found->second.sigil);
}

const Painter& Machinery::body(const Moment& moment, int id) {
    const Mechanism& mechanism = moment.world.terrain().mechanisms()[id];
    const auto [entry, fresh] =
        bodies_.try_emplace(id, Frame{}.scaled(scale_).at(-mechanism.pose(0).hub));
    if (fresh) paint_mechanism_body(entry->second, moment.theme, mechanism.piece());
    return entry->second;
}

void Machinery::paint_sigil(Painter& painter, std::string_view door, Vec2 at) const {
    static const std::array shapes{star({}, 0.17, 0.085, 3), star({}, 0.17, 0.12, 2),
                                   star({}, 0.19, 0.07, 5),  star({}, 0.11, 0.11, 6),
                                   star({}, 0.19, 0.04, 4),  star({}, 0.18, 0.1, 8)};
    const auto found = doors_.find(door);
    if (found == doors_.end()) return;
    const Colour colour = sigil_colour(found->second.sigil);
    const Within place(painter, at);
    painter.circle({}, 0.27, ink::kNight);
    painter.ring({}, 0.24, 0.035, colour);
    painter.polygon(shapes[found->second.sigil % shapes.size()], colour);
}

std::span<const Vec2> Machinery::doors(std::string_view name) const {
    const auto found = doors_.find(name);
    return found == doors_.end() ? std::span<const Vec2>{} : found->second.middles;
}

}  // namespace ledgehound
