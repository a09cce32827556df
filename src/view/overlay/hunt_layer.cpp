#include "view/overlay/hunt_layer.hpp"

#include "view/draw/shapes.hpp"
#include "view/scene/noise_rings.hpp"

namespace ledgehound::overlay {
namespace {

constexpr int kRingSides = 72;

void draw_noise(Sketch& sketch, const Instant& now, const NoiseRing& ring) {
    const Pen pen = pen_for(ring.noise.kind);
    std::vector<Vec2> circle;
    for (int i = 0; i <= kRingSides; ++i)
        circle.push_back(ring.noise.at + rotated({ring.carry, 0}, 2 * kPi * i / kRingSides));
    sketch.stroke(circle, pen.with(pen.width, 1.2 - ring.age(now.world.tick())));
    sketch.paint.circle(ring.noise.at, sketch.tiles(3), pen.colour);
    sketch.label(kNoiseNames[static_cast<std::size_t>(ring.noise.kind)],
                 ring.noise.at + kUp * ring.carry, pen.colour, Rank::Faint);
}

void draw_aim(Sketch& sketch, Vec2 from, Aim aim, Vec2 place, bool named) {
    const Pen pen = pen_for(aim);
    const Vec2 top = place + kUp * sketch.tiles(22);
    sketch.segment(from, top, pen.with(1.2, 0.7));
    sketch.segment(place, top, {pen.colour, 2});
    sketch.paint.polygon(star(top, sketch.tiles(7), sketch.tiles(5), 4), pen.colour);
    if (named) {
        sketch.label(kAimNames[static_cast<std::size_t>(aim)], top + kUp * sketch.tiles(8),
                     pen.colour, Rank::Route);
    }
}

}  // namespace

Pen pen_for(Aim aim) {
    static const std::array<Pen, kAimNames.size()> pens{{{rgb(0xfff2c0), 1.5, {2, 4}},
                                                         {rgb(0xff9466), 1.5, {5, 4}},
                                                         {rgb(0x6cd4ff), 1.5, {9, 3, 2, 3}},
                                                         {rgb(0xff7ad0), 1.5, {12, 4}},
                                                         {rgb(0x9fe870), 1.5, {2, 2, 2, 7}}}};
    return pens[static_cast<std::size_t>(aim)];
}

Pen pen_for(NoiseKind kind) {
    static const std::array<Pen, kNoiseNames.size()> pens{{{rgb(0xc8d0e8), 1.2, {2, 5}},
                                                           {rgb(0xff7070), 1.5, {10, 4}},
                                                           {ink::kGold, 1.5},
                                                           {rgb(0xffb080), 1.5, {10, 3, 2, 3}}}};
    return pens[static_cast<std::size_t>(kind)];
}

std::vector<std::pair<Aim, Vec2>> aims_of(const Enemy& enemy) {
    const auto* chase = std::get_if<Chase>(&enemy.mind.state());
    if (!chase) return {};
    std::vector<std::pair<Aim, Vec2>> aims;
    if (chase->guess) aims.emplace_back(Aim::Guess, *chase->guess);
    if (chase->cover) aims.emplace_back(Aim::Cover, *chase->cover);
    const AttackSlot& slot = enemy.slot;
    if (slot.meeting.spot) {
        const Aim sent = slot.role == PackRole::Flank ? Aim::Flank : Aim::Intercept;
        aims.emplace_back(slot.role == PackRole::Trail ? Aim::Trail : sent, slot.meeting.point);
    }
    return aims;
}

std::string_view part_of(const Enemy& enemy) {
    if (!enemy.mind.is<Chase>() && !enemy.mind.is<Alert>()) return "";
    if (enemy.mind.unaware()) return "suspicious";
    const bool in_pack = enemy.mind.is<Chase>() && !enemy.archetype().stationary;
    return in_pack ? kPackRoleNames[static_cast<std::size_t>(enemy.slot.role)] : "";
}

void draw_hunt(Sketch& sketch, const Instant& now, const NearbyEnemies& nearby) {
    if (now.noises && now.choices.shows(Layer::Noises)) {
        for (const NoiseRing& ring : now.noises->rings()) {
            // Time may have gone back, or on while the overlay was hidden.
            const Tick age = now.world.tick() - ring.made;
            if (age >= 0 && age < NoiseRing::kLife) draw_noise(sketch, now, ring);
        }
    }
    if (!now.choices.shows(Layer::Tactics)) return;
    std::vector<std::pair<Aim, Vec2>> named;
    for (const Enemy* enemy : nearby.watched) {
        for (const auto& aim : aims_of(*enemy)) {
            const bool first = std::ranges::count(named, aim) == 0;
            draw_aim(sketch, enemy->gait().chest(now.feet(*enemy)), aim.first, aim.second, first);
            named.push_back(aim);
        }
    }
}

}  // namespace ledgehound::overlay
