#include "app/run.hpp"

namespace ledgehound {
namespace {

constexpr Tick kDeathBeat = 40;
constexpr Tick kResultsBeat = 60;

/// Tiles. A blow further off, or an enemy's fall into a far pit, would stop play for no seen cause.
constexpr double kFeltWithin = 4;

Tick freeze_for(const Event& event, const Character& player) {
    if (!event.is<events::Hurt, events::Died>()) return 0;
    if (event.who == kPlayerId) return 7;
    if (distance(event.at, player.chest()) > kFeltWithin) return 0;
    return event.is<events::Died>() ? 5 : 3;
}

Timeline timeline_for(const LoadedLevel& level, std::uint64_t seed, Difficulty difficulty) {
    if (level.saved_run) return level.saved_run->timeline;
    if (level.recording) return {level.stage, *level.recording};
    return {level.stage,
            {level.source, {.seed = seed, .start = level.start, .difficulty = difficulty}}};
}

}  // namespace

Run::Run(const LoadedLevel& level, std::uint64_t seed, Difficulty difficulty)
    : timeline_(timeline_for(level, seed, difficulty)),
      script_(level.inputs),
      watching_(level.inputs || level.recording),
      assisted_(level.saved_run && level.saved_run->assisted) {
    if (level.saved_run) trace_ = level.saved_run->trace;
    trace_.note(world());
    if (level.saved_run) retry();
}

void Run::set_assists(double speed, bool invulnerable) {
    clock_.set_speed(speed);
    invulnerable_ = invulnerable;
}

void Run::step(Buttons buttons) {
    if (world().outcome() == Outcome::Playing)
        assisted_ = assisted_ || invulnerable_ || !clock_.at_full_speed();
    if (!timeline_.at_end() && (watching_ || clock_.paused())) {
        timeline_.retrace();
    } else {
        timeline_.play({script_ ? script_->next() : buttons, invulnerable_ && !watching_});
    }
    trace_.note(world());
    for (const Event& event : world().events()) clock_.freeze(freeze_for(event, world().player()));
}

Tick Run::step_back(Tick ticks) {
    const Tick gone = timeline_.step_back(ticks);
    trace_.note(world());
    assisted_ = assisted_ || gone > 0;
    return gone;
}

void Run::retry() {
    timeline_.play({.invulnerable = invulnerable_, .retry = true});
    script_.reset();
    trace_.note(world());
    watching_ = false;
    // An arena's score starts again.
    if (world().level().arena) assisted_ = false;
}

Run Run::carried_on_in(const LoadedLevel& level) const {
    Opening opening{.seed = timeline_.recording().opening.seed,
                    .resumed = true,
                    .difficulty = world().difficulty()};
    if (world().outcome() == Outcome::Playing) opening.start = world().player().body.position;
    Run run(Timeline(level.stage, {level.source, opening}));
    run.clock_ = clock_;
    run.invulnerable_ = invulnerable_;
    run.assisted_ = assisted_;
    return run;
}

bool Run::ran_out() const {
    return watching_ && !script_ && timeline_.at_end() && !over();
}

bool Run::over() const {
    return world().outcome() == Outcome::Won ||
           (world().outcome() == Outcome::Dead && world().level().arena);
}

bool Run::retry_due() const {
    return !over() && timeline_.since_outcome() >= kDeathBeat && timeline_.at_end() && !ran_out();
}

bool Run::results_due() const {
    return over() && timeline_.since_outcome() >= kResultsBeat;
}

Record Run::record() const {
    const Score& score = world().score();
    Record record;
    if (world().outcome() == Outcome::Won) record = {true, score.ticks, score.coins, score.relics};
    record.unseen = record.finished && !score.seen && !world().level().enemies.empty();
    if (world().level().arena) {
        record.points = score.points;
        record.wave = score.wave;
    }
    return assisted_ ? record.without_bests() : record;
}

}  // namespace ledgehound
