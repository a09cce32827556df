#include "app/run.hpp"

namespace ledgehound {
namespace {

constexpr Tick kDeathBeat = 40;
constexpr Tick kResultsBeat = 60;

/// Tiles. A blow further off, or an enemy's fall into a far pit, would stop play for no seen cause.
constexpr double kFeltWithin = 4;

Tick freeze_for(const Event& event, const Character& player) {
    if (event.kind != EventKind::Hurt && event.kind != EventKind::Died) return 0;
    if (event.who == kPlayerId) return 7;
    if (distance(event.at, player.chest()) > kFeltWithin) return 0;
    return event.kind == EventKind::Died ? 5 : 3;
}

}  // namespace

Run::Run(const LoadedLevel& level, std::uint64_t seed)
    : seed_(seed), world_(level.stage, {.seed = seed, .start = level.start}) {}

void Run::set_assists(double speed, bool invulnerable) {
    clock_.set_speed(speed);
    invulnerable_ = invulnerable;
}

void Run::step(Buttons buttons) {
    if (world_.outcome() == Outcome::Playing) {
        assisted_ = assisted_ || invulnerable_ || !clock_.at_full_speed();
    } else {
        ++since_outcome_;
    }
    world_.set_invulnerable(invulnerable_);
    world_.step(buttons);
    for (const Event& event : world_.events()) clock_.freeze(freeze_for(event, world_.player()));
}

void Run::retry() {
    // Where a reload left her may be over a pit, so it is no place to come back to.
    const bool from_the_start = resumed_ && !world_.checkpoint();
    world_ = from_the_start ? World(resumed_, {.seed = seed_}) : world_.retry();
    resumed_.reset();
    since_outcome_ = 0;
    // An arena's score starts again.
    if (world_.level().arena) assisted_ = false;
}

void Run::carry_on_in(const LoadedLevel& level) {
    WorldOptions options{.seed = seed_};
    if (world_.outcome() == Outcome::Playing) options.start = world_.player().body.position;
    world_ = World(level.stage, options);
    resumed_ = level.stage;
    since_outcome_ = 0;
}

bool Run::over() const {
    return world_.outcome() == Outcome::Won ||
           (world_.outcome() == Outcome::Dead && world_.level().arena);
}

bool Run::retry_due() const {
    return !over() && since_outcome_ >= kDeathBeat;
}

bool Run::results_due() const {
    return over() && since_outcome_ >= kResultsBeat;
}

Record Run::record() const {
    const Score& score = world_.score();
    Record record;
    if (world_.outcome() == Outcome::Won) record = {true, score.ticks, score.coins, score.relics};
    if (world_.level().arena) {
        record.points = score.points;
        record.wave = score.wave;
    }
    return assisted_ ? record.without_bests() : record;
}

}  // namespace ledgehound
