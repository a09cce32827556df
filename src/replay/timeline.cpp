#include "replay/timeline.hpp"

#include "replay/state_hash.hpp"

namespace ledgehound {
namespace {

// A world of ten thousand enemies is megabytes, so few are kept, and the ticks between them are
// played again. Play leaves a snapshot at each multiple of the first spacing. A step back leaves
// one at the last multiple of each of the others, so that most further steps replay under four
// ticks.
constexpr Tick kSpacing = 5 * kTicksPerSecond;
constexpr std::array<Tick, 2> kCloseSpacings{36, 4};
static_assert(Timeline::kReach % kSpacing == 0);

bool close_behind(Tick tick, Tick target) {
    return std::ranges::any_of(kCloseSpacings,
                               [&](Tick spacing) { return tick == target - target % spacing; });
}

WorldOptions options_for(const Opening& opening) {
    return {.seed = opening.seed,
            .enemies = opening.enemies,
            .start = opening.start,
            .difficulty = opening.difficulty};
}

}  // namespace

Timeline::Timeline(std::shared_ptr<const Stage> stage, Recording recording)
    : stage_(std::move(stage)),
      recording_(std::move(recording)),
      present_{World(stage_, options_for(recording_.opening)), 0, recording_.opening.resumed} {
    snapshots_.emplace(0, present_);
}

void Timeline::play(TickInput move) {
    cut();
    recording_.moves.push_back(move);
    recording_.hashes.push_back(advance());
}

void Timeline::retrace() {
    std::uint16_t& recorded = recording_.hashes[now_];
    const std::uint16_t hash = advance();
    if (hash != recorded && !first_difference_) first_difference_ = now_;
    recorded = hash;
}

Tick Timeline::step_back(Tick ticks) {
    ticks = std::min(ticks, now_ - snapshots_.begin()->first);
    if (ticks <= 0) return 0;
    const Tick target = now_ - ticks;
    std::tie(now_, present_) = *std::prev(snapshots_.upper_bound(target));
    std::erase_if(snapshots_, [&](const auto& entry) {
        return entry.first % kSpacing != 0 && !close_behind(entry.first, target);
    });
    while (now_ < target) {
        retrace();
        if (close_behind(now_, target)) snapshots_.try_emplace(now_, present_);
    }
    return ticks;
}

void Timeline::cut() {
    recording_.moves.resize(now_);
    recording_.hashes.resize(now_);
    snapshots_.erase(snapshots_.upper_bound(now_), snapshots_.end());
}

std::uint16_t Timeline::advance() {
    const TickInput move = recording_.moves[now_++];
    World& world = present_.world;
    if (move.retry) {
        retry();
    } else {
        if (world.outcome() != Outcome::Playing) ++present_.since_outcome;
        world.set_invulnerable(move.invulnerable);
        world.step(move.buttons);
    }
    if (now_ % kSpacing == 0) {
        snapshots_.erase(snapshots_.begin(), snapshots_.lower_bound(now_ - kReach));
        snapshots_.try_emplace(now_, present_);
    }
    return static_cast<std::uint16_t>(state_hash(world));
}

void Timeline::retry() {
    WorldOptions from_the_start = options_for(recording_.opening);
    from_the_start.start.reset();
    const bool adrift = present_.resumed && !world().checkpoint();
    present_ = {adrift ? World(stage_, from_the_start) : world().retry()};
}

}  // namespace ledgehound
