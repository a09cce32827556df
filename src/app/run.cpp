#include "app/run.hpp"

#include "level/data_files.hpp"
#include "level/level_reader.hpp"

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

LoadedLevel LoadedLevel::from(const std::filesystem::path& file) {
    auto stage = std::make_shared<const Stage>(load_level(file, shipped_cast()));
    stage->bake_for_enemies();
    return {card_of(file, stage->level()), stage};
}

Run::Run(const LoadedLevel& level, std::uint64_t seed)
    : world_(level.stage, {.seed = seed, .start = level.start}) {}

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
    world_ = world_.retry();
    since_outcome_ = 0;
    // An arena's score starts again.
    if (world_.level().arena) assisted_ = false;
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
