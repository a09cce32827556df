#include "sim/solver.hpp"

#include <deque>
#include <set>

#include "nav/repertoire.hpp"
#include "sim/combat.hpp"
#include "sim/rules.hpp"

namespace ledgehound {
namespace {

constexpr Tick kLongestLeg = 30 * 60 * kTicksPerSecond;
/// A leg is given up after this long without reaching a surface that it has not been on.
constexpr Tick kLongestWait = 3 * 60 * kTicksPerSecond;
constexpr Tick kLongestLunge = 10 * kTicksPerSecond;
constexpr std::size_t kMostAttempts = 300;
constexpr std::size_t kMostStands = 24;

/// A game in progress, and the buttons that led to it.
struct Attempt {
    World world;
    Inputs inputs;

    bool playing() const { return world.outcome() == Outcome::Playing; }
    void step(Buttons buttons) {
        world.step(buttons);
        append(inputs, buttons);
    }
};

/// Something to get to: the exit, or a lever to strike.
struct Errand {
    Box box;
    std::optional<std::size_t> lever;
};

class Solver {
public:
    explicit Solver(const std::shared_ptr<const Stage>& stage)
        : level_(stage->level()),
          role_(stage->role(level_.player.archetype)),
          router_(role_.router()),
          map_(router_.surfaces()),
          repertoire_(role_.gait) {
        pending_.push_back({World(stage, {.enemies = false}), {}});
    }

    /// Breadth-first over which levers are thrown, so it throws as few as it can.
    std::optional<Inputs> run() {
        for (std::size_t tried = 0; !pending_.empty() && tried < kMostAttempts; ++tried) {
            Attempt from = std::move(pending_.front());
            pending_.pop_front();
            // A level may begin with a fall.
            if (!standing(from)) walk_to(from, spot_near(*level_.exit, from), true);
            if (from.world.outcome() == Outcome::Won) return from.inputs;
            if (!from.playing()) continue;

            if (const auto won = run_errand(from, {exit_box(*level_.exit), {}})) return won->inputs;
            for (std::size_t lever = 0; lever < level_.levers.size(); ++lever) {
                auto next = run_errand(from, {lever_box(level_.levers[lever].at), lever});
                if (next && seen_.insert(summary(*next)).second)
                    pending_.push_back(std::move(*next));
            }
        }
        return std::nullopt;
    }

private:
    Spot standing(const Attempt& attempt) const {
        return map_.locate(attempt.world.player().body, attempt.world.tick());
    }

    Spot spot_near(Vec2 point, const Attempt& attempt) const {
        return map_.spot_at(point, attempt.world.tick());
    }

    std::pair<std::vector<bool>, int> summary(const Attempt& attempt) const {
        std::vector<bool> levers;
        for (std::size_t i = 0; i < level_.levers.size(); ++i)
            levers.push_back(attempt.world.lever_thrown(i));
        return {levers, standing(attempt).surface};
    }

    /// Places that she can reach from which the errand might be done, nearest first.
    std::vector<Spot> stands(const Attempt& from, const Errand& errand) {
        const Spot here = standing(from);
        if (!here) return {};
        router_.observe(from.world.switches(), from.world.tick());
        const std::vector<bool> reachable = router_.reachable(here.surface);
        const Vec2 foot{errand.box.centre().x, errand.box.max.y};
        const double missile = errand.lever ? role_.archetype.ranged.reach : 0;
        const double range = std::max(repertoire_.reach(4), missile) + 1;

        std::vector<std::pair<double, Spot>> found;
        for (const int id :
             map_.near(Box::around(foot, {range, std::max(repertoire_.rise(), 12.0) + 3}))) {
            if (!reachable[id]) continue;
            const Span span = map_[id].span().inset(0.15);
            for (const double aside : {0.0, -0.9, 0.9, -3.0, 3.0}) {
                const Spot spot{id, span.clamp(foot.x + aside)};
                const std::pair entry(distance(map_[id].at(spot.x), foot), spot);
                if (std::ranges::count(found, entry) == 0) found.push_back(entry);
            }
        }
        std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
        std::vector<Spot> spots;
        for (const auto& entry : std::span(found).first(std::min(found.size(), kMostStands))) {
            spots.push_back(entry.second);
        }
        return spots;
    }

    std::optional<Attempt> run_errand(const Attempt& from, const Errand& errand) {
        std::set<int> failed;
        for (const Spot stand : stands(from, errand)) {
            if (failed.contains(stand.surface)) continue;
            Attempt attempt = from;
            const bool arrived = walk_to(attempt, stand, false);
            if (attempt.world.outcome() == Outcome::Won && !errand.lever) return attempt;
            if (!arrived) {
                failed.insert(stand.surface);
            } else if (auto done = finish(attempt, errand)) {
                return done;
            }
        }
        return std::nullopt;
    }

    bool walk_to(Attempt& attempt, Spot spot, bool only_until_standing) {
        Follower follower;
        std::set<int> visited;
        Tick deadline = attempt.world.tick() + kLongestWait;
        for (Tick tick = 0;
             tick < kLongestLeg && attempt.playing() && attempt.world.tick() < deadline; ++tick) {
            if (only_until_standing && standing(attempt)) return true;
            Probe probe = attempt.world.probe();
            const Vec2 point = spot ? map_.position(spot, probe.tick()) : *level_.exit;
            const Buttons buttons =
                follower.follow({role_, attempt.world.player().body, probe}, {point, spot});
            const bool given_up = follower.avoided().empty();
            if (follower.arrived() &&
                (follower.directions().status == RouteStatus::Complete || given_up)) {
                return follower.directions().status == RouteStatus::Complete;
            }
            attempt.step(buttons);
            const Spot here = follower.spot();
            if (here && visited.insert(here.surface).second) {
                const double walk =
                    map_[here.surface].span().size() / std::max(role_.gait.run_speed, 1.0);
                deadline = attempt.world.tick() + kLongestWait + to_ticks(walk);
            }
        }
        return false;
    }

    /// From a stand: waits, swings, throws or jumps, whichever does the errand.
    std::optional<Attempt> finish(const Attempt& from, const Errand& errand) const {
        const Spot here = standing(from);
        const Tick cycle = map_.carrier(here.surface) ? map_.carrier(here.surface)->period() : 0;
        Attempt waiting = from;
        for (Tick waited = 0; waited <= cycle && waiting.playing(); waited += kTicksPerSecond / 4) {
            if (auto done = lunge(waiting, errand, nullptr)) return done;
            const std::vector<Move>& moves = repertoire_.moves(Launch::Jump);
            for (std::size_t i = 0; i < moves.size();
                 i += moves[i].technique.plain() && i + 4 < moves.size() ? 3 : 1) {
                if (auto done = lunge(waiting, errand, &moves[i].technique)) return done;
            }
            for (Tick tick = 0; tick < kTicksPerSecond / 4 && waiting.playing(); ++tick)
                waiting.step({});
        }
        const bool carried_there = waiting.world.outcome() == Outcome::Won && !errand.lever;
        return carried_there ? std::optional(waiting) : std::nullopt;
    }

    /// The button that would reach the lever from where she is now, if any.
    Buttons strike(const Character& player, const Box& lever) const {
        const Archetype& archetype = player.archetype();
        const int way = lever.centre().x < player.body.position.x ? -1 : 1;
        const auto reaches = [&](const Attack& attack) {
            return attack.exists() && player.gait()
                                          .strike_zone(player.body.position, way, attack.reach)
                                          .overlaps(lever.grown(-0.1));
        };
        const Buttons facing = Buttons::toward(way).set(Button::Walk);
        if (reaches(archetype.melee)) return facing | Buttons{Button::Attack};
        const bool level = std::abs(player.chest().y - lever.centre().y) < lever.half().y;
        return reaches(archetype.ranged) && level ? facing | Buttons{Button::Throw} : Buttons{};
    }

    /// Goes for the errand with one jump, or none. After a lever she must also come down unhurt.
    std::optional<Attempt> lunge(Attempt attempt, const Errand& errand,
                                 const Technique* jump) const {
        const Character& player = attempt.world.player();
        const double home = player.body.position.x;
        const int health = player.health;
        const bool was_thrown = errand.lever && attempt.world.lever_thrown(*errand.lever);
        bool struck = false;
        for (Tick tick = 0; tick < kLongestLunge && attempt.playing(); ++tick) {
            Buttons buttons = jump ? jump->buttons(tick, role_.gait) : Buttons{};
            const Buttons blow = errand.lever && !struck ? strike(player, errand.box) : Buttons{};
            struck = struck || !blow.empty();
            const double x = struck || (errand.lever && !jump) ? home : errand.box.centre().x;
            attempt.step(buttons | (blow.empty() ? steer(player.body, x, role_.gait) : blow));
            const bool quiet = !player.action && !player.queued && attempt.world.missiles().empty();
            if (tick > 2 && player.body.grounded() && quiet &&
                (jump || player.body.velocity.x == 0))
                break;
        }
        const bool done = errand.lever
                              ? attempt.playing() && player.health == health && standing(attempt) &&
                                    attempt.world.lever_thrown(*errand.lever) != was_thrown
                              : attempt.world.outcome() == Outcome::Won;
        return done ? std::optional(std::move(attempt)) : std::nullopt;
    }

    const Level& level_;
    const Role& role_;
    Router& router_;
    const SurfaceMap& map_;
    Repertoire repertoire_;
    std::deque<Attempt> pending_;
    std::set<std::pair<std::vector<bool>, int>> seen_;
};

}  // namespace

std::optional<Inputs> solve(const std::shared_ptr<const Stage>& stage) {
    return stage->level().exit ? Solver(stage).run() : std::nullopt;
}

}  // namespace ledgehound
