#include "support/playtest.hpp"

#include "analysis/solver/planner.hpp"
#include "support/late_player.hpp"

namespace ledgehound {
namespace {

/// A newcomer stops for a second, at intervals in this range of seconds.
constexpr Span kBetweenHesitations{6, 12};
/// One step of a level is given up after this.
constexpr Tick kLongestLeg = 120 * kTicksPerSecond;

/// One try after another at a solution's legs.
class Newcomer {
public:
    Newcomer(const StagePointer& stage, std::vector<SolutionLeg> legs, std::uint64_t seed)
        : world_(stage, {.seed = seed}), legs_(std::move(legs)), random_(seed) {}

    NewcomerRun run(int retries) {
        while (!(result_.won = try_to_win())) {
            result_.deaths.push_back(world_.player().body.position);
            if (std::ssize(result_.deaths) > retries) break;
            world_ = world_.retry();
        }
        return result_;
    }

private:
    bool try_to_win() {
        LatePlayer player;
        begin(saved_leg_);
        Tick hesitation = 0;
        while (world_.outcome() == Outcome::Playing && world_.tick() < deadline_) {
            if (world_.tick() >= hesitation) {
                hesitation =
                    world_.tick() + kTicksPerSecond +
                    to_ticks(random_.between(kBetweenHesitations.low, kBetweenHesitations.high));
            }
            LatePlayer::Errand errand = next_errand();
            errand.hesitates = hesitation - world_.tick() <= kTicksPerSecond;
            world_.step(player.play(world_, errand));
            for (const Event& event : world_.events()) {
                if (event.is<events::CheckpointReached>()) saved_leg_ = leg_;
                if (event.is<events::Hurt, events::Died>() && event.of_player()) ++result_.hits;
            }
        }
        return world_.outcome() == Outcome::Won;
    }

    void begin(std::size_t leg) {
        leg_ = leg;
        deadline_ = world_.tick() + kLongestLeg;
        if (const auto& lever = legs_[leg].objective.lever)
            was_thrown_ = world_.lever_thrown(*lever);
    }

    bool is_done(const Objective& objective) const {
        if (objective.lever) return world_.lever_thrown(*objective.lever) != was_thrown_;
        return objective.done && objective.done(world_);
    }

    bool has_route(Spot to) const {
        Router& router = world_.player().role->router();
        router.observe(world_.switches(), world_.tick());
        const Spot here = router.surfaces().locate(world_.player().body, world_.tick());
        return !here || !to || router.hops(here, to) != kNever;
    }

    LatePlayer::Errand next_errand() {
        while (leg_ + 1 < legs_.size() && is_done(legs_[leg_].objective)) begin(leg_ + 1);
        // A plate's door has shut again.
        if (leg_ > 0 && legs_[leg_ - 1].objective.done && !is_done(legs_[leg_ - 1].objective) &&
            !has_route(legs_[leg_].stand))
            --leg_;
        const SolutionLeg& leg = legs_[leg_];
        const SurfaceMap& map = world_.player().role->router().surfaces();
        const Vec2 place =
            leg.stand ? map.position(leg.stand, world_.tick()) : leg.objective.foot();
        const bool at_shut_exit =
            leg_ + 1 == legs_.size() && !world_.exit_open() &&
            distance(world_.player().body.position, place) < LatePlayer::kHalfScreen.x;
        return {.place = place,
                .fights = at_shut_exit,
                .boss_only = true,
                .lever = leg.objective.lever};
    }

    World world_;
    std::vector<SolutionLeg> legs_;
    Random random_;
    std::size_t leg_ = 0;
    std::size_t saved_leg_ = 0;  ///< At the checkpoint.
    bool was_thrown_ = false;    ///< This leg's lever, as it began.
    Tick deadline_ = 0;
    NewcomerRun result_;
};

}  // namespace

int careless_wins(const StagePointer& stage, const Inputs& unopposed, int seeds) {
    int wins = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        Attempt attempt{World(stage, {.seed = static_cast<std::uint64_t>(seed)})};
        Playback playback(unopposed);
        for (Tick left = duration(unopposed); left > 0 && attempt.hits == 0; --left)
            attempt.step(playback.next());
        wins += attempt.won() && attempt.hits == 0 ? 1 : 0;
    }
    return wins;
}

double chased_share(const StagePointer& stage, const Inputs& run) {
    World world(stage);
    Playback playback(run);
    double escape = 0;
    double chased = 0;
    for (Tick left = duration(run); left > 0; --left) {
        world.step(playback.next());
        if (world.score().relics == 0) continue;
        const Box screen = Box::around(world.player().chest(), LatePlayer::kHalfScreen);
        const auto in_sight = [&](const Enemy& enemy) {
            return (enemy.mind.is<Chase>() || enemy.mind.is<Hitstun>()) &&
                   screen.overlaps(enemy.box());
        };
        ++escape;
        chased += std::ranges::any_of(world.enemies(), in_sight) ? 1 : 0;
    }
    return escape > 0 ? chased / escape : 0;
}

NewcomerRun play_as_newcomer(const StagePointer& stage, std::uint64_t seed, int retries) {
    const std::optional<Solution> plan =
        find_solution({World(stage, {.enemies = false})}, exit_objective(stage->level()));
    return plan && !plan->legs.empty() ? Newcomer(stage, plan->legs, seed).run(retries)
                                       : NewcomerRun{};
}

}  // namespace ledgehound
