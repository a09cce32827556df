#include "replay/state_hash.hpp"

#include <bit>

namespace ledgehound {
namespace {

/// One multiplication a value, since it runs on every enemy at every tick.
class Hasher {
public:
    template <typename... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }
    std::uint64_t result() const { return mix(hash_, 0); }

private:
    template <typename Whole>
    void add_one(Whole value) {
        hash_ = (std::rotl(hash_, 29) ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
    }
    /// Adding zero makes -0 the same as 0.
    void add_one(double value) { add_one(std::bit_cast<std::uint64_t>(value + 0.0)); }
    void add_one(Vec2 point) { add(point.x, point.y); }
    void add_one(Buttons buttons) { add_one(std::bit_cast<std::uint32_t>(buttons)); }

    std::uint64_t hash_ = 1;
};

std::uint64_t hash_of(const Character& character) {
    const Body& body = character.body;
    Hasher hasher;
    hasher.add(character.id, body.position, body.velocity, body.drift, body.grounded(), body.facing,
               character.buttons, character.health, character.stunned, character.invulnerable);
    if (body.grip != Grip::None) hasher.add(body.grip, body.hold);
    if (const auto& action = character.action)
        hasher.add(action->kind, action->age, action->facing, action->target);
    return hasher.result();
}

}  // namespace

std::uint64_t state_hash(const World& world) {
    Hasher hasher;
    hasher.add(world.tick(), world.outcome(), hash_of(world.player()));
    for (const Enemy& enemy : world.enemies())
        hasher.add(hash_of(enemy), enemy.mind.state().index());
    for (const Missile& missile : world.missiles())
        hasher.add(missile.kind, missile.owner, missile.position, missile.velocity, missile.left);
    for (int id = 0; id < std::ssize(world.terrain().mechanisms()); ++id)
        hasher.add(world.switches().outage(id).from, world.switches().outage(id).until);
    for (std::size_t lever = 0; lever < world.level().levers.size(); ++lever)
        hasher.add(world.lever_thrown(lever));
    for (const PropState& prop : world.props()) hasher.add(prop.broken, prop.quiet_until);

    if (world.heist().alarm) hasher.add(world.reserves().size());

    const Score& score = world.score();
    hasher.add(score.coins, score.relics, score.kills, score.deaths, score.ticks, score.wave,
               score.points, world.checkpoint().value_or(-1), world.exit_open());
    return hasher.result();
}

}  // namespace ledgehound
