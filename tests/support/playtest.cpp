#include "support/playtest.hpp"

#include <set>

#include "support/itinerary.hpp"
#include "support/late_player.hpp"

namespace ledgehound {
namespace {

/// A newcomer stops for a second, at intervals in this range of seconds.
constexpr Span kBetweenHesitations{6, 12};
/// A try is given up after this long with no new objective met or checkpoint reached.
constexpr Tick kLongestLeg = 120 * kTicksPerSecond;

/// Held up for this long within this many tiles of one place, it loses patience.
constexpr Tick kPatience = 6 * kTicksPerSecond;
constexpr double kHeldUpWithin = 6;
/// It then fights for this long, rushes on for as long, and so on.
constexpr Tick kOutburst = 4 * kTicksPerSecond;

/// One try after another at a level.
class Newcomer {
public:
    Newcomer(const StagePointer& stage, Itinerary itinerary, std::uint64_t seed)
        : world_(stage, {.seed = seed}), itinerary_(std::move(itinerary)), random_(seed) {}

    NewcomerRun run(int retries) {
        while (!(result_.won = try_to_win())) {
            result_.deaths.push_back(world_.player().body.position);
            if (world_.outcome() == Outcome::Playing) ++result_.stalls;
            if (std::ssize(result_.deaths) > retries) break;
            world_ = world_.retry();
        }
        return result_;
    }

private:
    bool try_to_win() {
        LatePlayer player;
        itinerary_.resume(saved_leg_, world_);
        std::size_t farthest = saved_leg_;
        Tick deadline = kLongestLeg;
        std::set<std::size_t> reached;  // Checkpoints.
        Tick hesitation = 0;
        moved_on_ = 0;
        while (world_.outcome() == Outcome::Playing && world_.tick() < deadline) {
            if (world_.tick() >= hesitation) {
                hesitation =
                    world_.tick() + kTicksPerSecond +
                    to_ticks(random_.between(kBetweenHesitations.low, kBetweenHesitations.high));
            }
            itinerary_.update(world_);
            if (itinerary_.leg() > farthest) {
                farthest = itinerary_.leg();
                deadline = world_.tick() + kLongestLeg;
            }
            LatePlayer::Errand errand = next_errand();
            errand.hesitates = hesitation - world_.tick() <= kTicksPerSecond;
            world_.step(player.play(world_, errand));
            for (const Event& event : world_.events()) {
                if (event.harms_player()) ++result_.hits;
                if (!event.is<events::CheckpointReached>()) continue;
                saved_leg_ = itinerary_.leg();
                if (reached.insert(*world_.checkpoint()).second)
                    deadline = world_.tick() + kLongestLeg;
            }
        }
        return world_.outcome() == Outcome::Won;
    }

    LatePlayer::Errand next_errand() {
        const Vec2 feet = world_.player().body.position;
        if (distance(feet, anchor_) > kHeldUpWithin) {
            anchor_ = feet;
            moved_on_ = world_.tick();
        }
        LatePlayer::Errand errand{.place = itinerary_.place(world_), .lever = itinerary_.lever()};
        if (itinerary_.on_last_leg() && !world_.exit_open() &&
            distance(feet, itinerary_.place(world_)) < LatePlayer::kHalfScreen.x) {
            errand.fights = errand.boss_only = true;
        } else if (const Tick fed_up = world_.tick() - moved_on_ - kPatience; fed_up >= 0) {
            errand.fights = fed_up / kOutburst % 2 == 0;
            errand.rushes = !errand.fights;
        }
        return errand;
    }

    World world_;
    Itinerary itinerary_;
    Random random_;
    std::size_t saved_leg_ = 0;  ///< At the checkpoint.
    Vec2 anchor_;
    Tick moved_on_ = 0;  ///< To the anchor.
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
    const std::optional<Itinerary> itinerary = Itinerary::of(stage);
    return itinerary ? Newcomer(stage, *itinerary, seed).run(retries) : NewcomerRun{};
}

}  // namespace ledgehound
