#pragma once

#include "support/levels.hpp"

namespace ledgehound {

/// Steps until a `What` happens. False if that takes more than `limit` ticks.
template <typename What>
bool happens(World& world, Tick limit, Buttons buttons = {}) {
    const auto has_happened = [](const World& now) {
        return std::ranges::any_of(now.events(), [](const Event& e) { return e.is<What>(); });
    };
    return run_until(world, limit, has_happened, buttons);
}

}  // namespace ledgehound
