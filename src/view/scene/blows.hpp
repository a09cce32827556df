#pragma once

#include "sim/world.hpp"

namespace ledgehound {

inline bool is_dodging(const Character& character) {
    return character.body.dashing > 0 && character.archetype().dodges;
}

/// Whether a swing went through the dashing player on the last tick. The simulation
/// has no event for what does not happen.
inline bool just_dodged(const World& world) {
    const Character& player = world.player();
    if (!is_dodging(player)) return false;
    const auto swung_through = [&](const Event& event) {
        if (!event.is<events::Swung>() || event.of_player()) return false;
        const Character* foe = world.character(event.who);
        if (!foe) return false;
        return foe->gait()
            .strike_zone(event.at, foe->facing(), foe->action ? foe->action->aim : 0,
                         foe->archetype().melee)
            .overlaps(player.box());
    };
    return std::ranges::any_of(world.events(), swung_through);
}

/// Whether the event is the death of one who was taken down, or the swing that did it.
inline bool is_stealthy(const Event& event, const World& world) {
    if (!event.is<events::Died>() && !(event.is<events::Swung>() && event.of_player()))
        return false;
    return std::ranges::any_of(world.events(), [&](const Event& other) {
        return other.is<events::TakenDown>() && (event.of_player() || other.who == event.who);
    });
}

}  // namespace ledgehound
