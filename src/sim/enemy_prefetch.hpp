#pragma once

#include <span>

#include "sim/character.hpp"

namespace ledgehound {

/// A horde, its ground and its graph do not fit in the cache. So while one enemy takes its turn,
/// what later ones will read is fetched, in two stages. It changes no result.
///
///       turn        +2                              +5
///       this one    the ground and the graph that   the enemy itself
///                   its hints point to
///
/// The processor stalls if it is asked for all of an enemy at once, so half is fetched before the
/// thinking and half before the move.
class EnemyPrefetch {
public:
    explicit EnemyPrefetch(std::span<Enemy> enemies) : enemies_(enemies) {}

    [[gnu::always_inline]] void before_thinking(std::size_t turn) const {
        fetch_half(at(turn + kEnemyLead), 0);
        Enemy& soon = at(turn + kHintLead);
        // Only after a search: one that has been in known clear space will probably stay there.
        if (std::exchange(soon.clearance.searched, false)) prefetch(soon.clearance.hints);
        if (soon.body.grounded() && soon.mind.decision_due())
            prefetch(soon.mind.navigator().follower().hints());
    }
    [[gnu::always_inline]] void before_moving(std::size_t turn) const {
        fetch_half(at(turn + kEnemyLead), 1);
    }

private:
    static constexpr std::size_t kHintLead = 2;
    static constexpr std::size_t kEnemyLead = 5;

    Enemy& at(std::size_t turn) const { return enemies_[std::min(turn, enemies_.size() - 1)]; }

    [[gnu::always_inline]] static void fetch_half(const Enemy& enemy, std::size_t half) {
        const auto bytes = std::as_bytes(std::span(&enemy, 1));
#pragma GCC unroll 16
        for (std::size_t i = 0; i < bytes.size() / 2; i += kCacheLine)
            __builtin_prefetch(&bytes[half * bytes.size() / 2 + i]);
    }

    std::span<Enemy> enemies_;
};

}  // namespace ledgehound
