// Only a prop's noise is simulated. How it swings and scatters is the view's.
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// A chain rattles no more often than this.
constexpr Tick kRattleTicks = kTicksPerSecond / 2;

/// Faster than a walk, on the ground or off it.
bool is_hurrying(const Character& player) {
    return std::abs(player.body.velocity.x) > player.gait().walk_speed + kSlop;
}

}  // namespace

Touchable touchable_prop(const Prop& prop) {
    const Box box = prop.box();
    return prop.info().hangs ? Touchable{box, box, box.centre()} : Touchable::standing(box, box);
}

void disturb_prop(WorldState& world, std::size_t index, int way) {
    PropState& state = world.props[index];
    if (state.broken || world.tick < state.quiet_until) return;
    const Prop& prop = world.level().props[index];
    const Vec2 at = prop.box().centre();
    if (prop.info().breaks) {
        state.broken = true;
        world.emit(events::Smashed{index, way}, at);
    } else {
        state.quiet_until = world.tick + kRattleTicks;
        world.emit(events::Rattled{index, way}, at);
    }
    world.make_noise(NoiseKind::Thing, at, prop.loudness);
}

void brush_chains(WorldState& world, const BodySweep& player) {
    if (!is_hurrying(world.player)) return;
    const std::vector<Prop>& props = world.level().props;
    for (std::size_t i = 0; i < props.size(); ++i) {
        if (props[i].info().breaks || !player.came_near(props[i].box())) continue;
        if (player.last_touch(touchable_prop(props[i])))
            disturb_prop(world, i, sign(world.player.body.velocity.x));
    }
}

}  // namespace ledgehound
