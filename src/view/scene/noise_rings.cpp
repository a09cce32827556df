#include "view/scene/noise_rings.hpp"

#include "view/scene/moment.hpp"

namespace ledgehound {
namespace {

/// A shout or a fight within this share of an earlier one's carry is taken as the same.
constexpr double kSameNoise = 0.8;
/// Rings matter only while someone this near, in tiles, has yet to notice the player.
constexpr Vec2 kListeners{22, 12};
constexpr double kUnheardOpacity = 0.3;

struct RingLook {
    Colour colour;
    double width = 0;
};

RingLook ring_look(NoiseKind kind) {
    switch (kind) {
        case NoiseKind::Steps:
            return {faded(ink::kPaper, 0.3), 0.035};
        case NoiseKind::Fight:
            return {faded(ink::kPaper, 0.4), 0.05};
        case NoiseKind::Shout:
            return {faded(rgb(0xff9466), 0.5), 0.06};
        case NoiseKind::Thing:
            break;
    }
    return {faded(ink::kGold, 0.8), 0.08};
}

}  // namespace

double NoiseRing::radius(double tick) const {
    const double left = 1 - std::clamp((tick - made + 1) / kGrowTicks, 0.0, 1.0);
    return carry * (1 - left * left * left);
}

void NoiseRings::after_tick(const World& world, const Box& visible) {
    std::erase_if(rings_, [&](const NoiseRing& ring) {
        return world.tick() < ring.made || world.tick() >= ring.made + NoiseRing::kLife;
    });
    if (world.noises().empty()) return;
    const double hearing = world.stage().role("grunt").archetype.senses.hearing;
    for (const Noise& noise : world.noises()) {
        const double carry = noise.loudness * hearing;
        const bool din = noise.kind == NoiseKind::Fight || noise.kind == NoiseKind::Shout;
        const auto stands_for = [&](const NoiseRing& ring) {
            return din && ring.noise.kind == noise.kind &&
                   distance(ring.noise.at, noise.at) < kSameNoise * ring.carry;
        };
        if (!visible.grown(carry).contains(noise.at) || std::ranges::any_of(rings_, stands_for))
            continue;
        if (rings_.size() == kMost && noise.kind != NoiseKind::Thing) continue;
        if (rings_.size() == kMost) rings_.pop_front();
        rings_.push_back({noise, carry, world.tick()});
    }
    const Box near = Box::around(world.player().body.position, kListeners);
    overheard_ = std::ranges::any_of(world.enemies(), [&](const Enemy& enemy) {
        return near.contains(enemy.body.position) && enemy.mind.unaware();
    });
}

void NoiseRings::paint(const Moment& moment) const {
    for (const NoiseRing& ring : rings_) {
        if (!overheard_ && ring.noise.kind == NoiseKind::Steps) continue;
        const RingLook look = ring_look(ring.noise.kind);
        const bool matters = overheard_ || ring.noise.kind == NoiseKind::Thing;
        const double opacity = std::min(1.6 * (1 - ring.age(moment.tick())), 1.0);
        moment.painter.ring(ring.noise.at, ring.radius(moment.tick()), look.width,
                            faded(look.colour, opacity * (matters ? 1 : kUnheardOpacity)));
    }
}

}  // namespace ledgehound
