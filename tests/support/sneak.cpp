#include "support/sneak.hpp"

#include <map>

#include "analysis/solver/swordplay.hpp"
#include "nav/route/explain.hpp"
#include "sim/things/things.hpp"
#include "support/itinerary.hpp"

namespace ledgehound {
namespace {

constexpr int kMostSneaks = 4000;
constexpr int kMovesInASneak = 12;
// What a place is worth going on from, in seconds of the route.
constexpr double kLegWorth = 40;
constexpr double kTakedownWorth = 2;
constexpr double kFailedSneakCost = 0.4;

enum class SneakMove { Run, Walk, Wait, Jump, BackOff, Throw };

struct Sneak {
    Attempt attempt;
    Itinerary itinerary;
    Follower follower;

    bool spoilt() const { return attempt.world.score().seen || !attempt.playing(); }
    bool has_relic() const { return attempt.world.score().relics > 0; }

    Goal goal() const {
        const Vec2 place = itinerary.place(attempt.world);
        return {place, ground_at(attempt.map(), place, attempt.now())};
    }

    Buttons strike() const {
        const World& world = attempt.world;
        const Character& player = attempt.player();
        const auto reaches = [&](const Box& box) {
            return covers(player, player.archetype().melee, player.body.facing, box);
        };
        if (player.action || player.body.held.has(Button::Attack)) return {};
        const std::optional<std::size_t> lever = itinerary.lever();
        if (lever && reaches(lever_box(world.level().levers[*lever].at))) return {Button::Attack};
        for (const Enemy& enemy : world.enemies()) {
            if (world.open_to_takedown(enemy) && reaches(enemy.box()))
                return {Button::Attack, Button::Walk};
            if (enemy.alive() && enemy.mind.is<Chase>() && reaches(enemy.box()))
                return {Button::Attack};
        }
        return {};
    }

    Buttons buttons(SneakMove move, Tick tick, int way) {
        const bool free = attempt.player().body.grounded() && !follower.committed();
        if (move == SneakMove::Run || move == SneakMove::Walk) {
            const Buttons onward = attempt.ask(follower, goal());
            return move == SneakMove::Walk && free ? onward | Buttons{Button::Walk} : onward;
        }
        follower.interrupt();
        if (move == SneakMove::Jump) return Buttons::toward(way).set(Button::Jump, tick % 22 > 0);
        if (move == SneakMove::BackOff) return Buttons::toward(-way).set(Button::Walk);
        return Buttons{Button::Down}.set(Button::Throw, move == SneakMove::Throw && tick == 0);
    }

    void make(SneakMove move, Tick ticks) {
        const int way = attempt.player().body.facing;
        for (Tick tick = 0; tick < ticks && !spoilt() && !has_relic(); ++tick) {
            itinerary.update(attempt.world);
            attempt.step(buttons(move, tick, way) | strike());
        }
    }
};

/// The latest sneak to get to each stretch of the way, by leg, half second left and takedowns.
class SneakArchive {
public:
    void keep(const Sneak& sneak) {
        const Spot here = sneak.attempt.standing();
        if (!here || sneak.follower.committed()) return;
        const double ticks = sneak.attempt.router().ticks(here, sneak.goal());
        if (!std::isfinite(ticks)) return;
        const double left = ticks / kTicksPerSecond;
        const std::size_t leg = sneak.itinerary.leg();
        const int kills = sneak.attempt.world.score().kills;
        const double worth = kLegWorth * static_cast<double>(leg) + kTakedownWorth * kills - left;
        cells_.try_emplace({leg, std::lround(2 * left), kills}, Cell{sneak, worth})
            .first->second.sneak = sneak;
    }

    /// The farthest on, but less so each time that it has been picked. Null if there is none.
    const Sneak* pick() {
        Cell* best = nullptr;
        for (auto& entry : cells_) {
            if (!best || entry.second.worth > best->worth) best = &entry.second;
        }
        if (!best) return nullptr;
        best->worth -= kFailedSneakCost;
        return &best->sneak;
    }

private:
    struct Cell {
        Sneak sneak;
        double worth = 0;
    };
    std::map<std::tuple<std::size_t, long, int>, Cell> cells_;
};

}  // namespace

std::optional<Inputs> sneak_to_relic(const std::shared_ptr<const Stage>& stage) {
    using enum SneakMove;
    constexpr std::array kMoves{Run, Run, Run, Run, Walk, Walk, Wait, Wait, Jump, BackOff, Throw};
    const std::optional<Itinerary> itinerary = Itinerary::of(stage);
    if (!itinerary) return std::nullopt;
    const Sneak start{{World(stage)}, *itinerary};
    SneakArchive archive;
    Random random;
    for (int i = 0; i < kMostSneaks; ++i) {
        // Now and then it starts afresh, in case all that it has kept are about to be seen.
        const Sneak* picked = random.chance(0.02) ? nullptr : archive.pick();
        Sneak sneak = picked ? *picked : start;
        for (int moves = 0; moves < kMovesInASneak; ++moves) {
            const SneakMove move = kMoves[random.below(std::ssize(kMoves))];
            sneak.make(move, 10 + random.below(move == Wait || move == Walk ? 120 : 50));
            if (sneak.spoilt()) break;
            if (sneak.has_relic()) return sneak.attempt.inputs;
            archive.keep(sneak);
        }
    }
    return std::nullopt;
}

}  // namespace ledgehound
