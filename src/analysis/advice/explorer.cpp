#include "analysis/advice/explorer.hpp"

#include "analysis/solver/planner.hpp"
#include "analysis/solver/route_runner.hpp"

namespace ledgehound {
namespace {

/// Each can take a second or more, and the level already has this many faults to mend.
constexpr int kMostFailedSearches = 8;
/// What a checkpoint's search makes for, from its foot. The game's zone is a little larger.
constexpr Box kCheckpointAim{{-0.5, -2}, {0.5, 0}};

std::vector<int> ids_in(const std::vector<bool>& flags) {
    std::vector<int> ids;
    for (int id = 0; id < std::ssize(flags); ++id) {
        if (flags[id]) ids.push_back(id);
    }
    return ids;
}

void add_flags(std::vector<bool>& all, const std::vector<bool>& more) {
    std::transform(more.begin(), more.end(), all.begin(), all.begin(), std::logical_or{});
}

}  // namespace

Explorer::Explorer(const std::shared_ptr<const Stage>& stage, std::function<void()> pause)
    : start_{World(stage, {.enemies = false})},
      pause_(std::move(pause)),
      rise_(start_.map().jump_table().rise()),
      ground_(start_.map().size()),
      thrown_(stage->level().levers.size()),
      taken_(stage->level().pickups.size()) {
    Attempt landed = start_;
    if (RouteRunner().land(landed, start_.player().body.position)) learn(start_, landed.inputs);

    const std::optional<Vec2>& exit = stage->level().exit;
    const std::optional<Solution> win =
        exit ? find_solution(start_, exit_objective(start_.world.level())) : std::nullopt;
    if (!win) return;
    wins_ = true;
    learn(start_, win->attempt.inputs);
    Attempt again = start_;
    for (Playback playback(win->attempt.inputs); again.now() < win->attempt.now();) {
        again.step(playback.next());
        if (const Spot here = again.standing()) winning_[again.progress()].insert(here.surface);
    }
}

std::vector<int> Explorer::winning_ground() const {
    std::vector<int> all;
    for (const auto& [progress, surfaces] : winning_)
        all.insert(all.end(), surfaces.begin(), surfaces.end());
    return all;
}

std::vector<int> Explorer::proven_ground() const {
    return ids_in(ground_);
}

bool Explorer::can_throw(std::size_t lever, const Estimate& likely) {
    const auto thrown = [lever](const World& world) { return world.lever_thrown(lever); };
    return thrown_[lever] || search(lever_objective(start_.world.level(), lever), thrown, likely);
}

bool Explorer::can_take(std::size_t pickup, Probe& obstacles, const Estimate& likely) {
    const Objective objective = pickup_objective(start_.world.level().pickups[pickup]);
    return taken_[pickup] || under_a_jump(objective.box.centre(), obstacles) ||
           search(objective, has_reached_pickup(pickup), likely);
}

bool Explorer::can_touch(std::size_t checkpoint, const Estimate& likely) {
    const auto touched = [checkpoint](const World& world) {
        return world.checkpoint() == checkpoint;
    };
    const Box aim = kCheckpointAim.moved(start_.world.level().checkpoints[checkpoint]);
    return retries_.contains(checkpoint) || search({aim, {}}, touched, likely);
}

bool Explorer::wins_from(std::size_t checkpoint) {
    const auto retry = retries_.find(checkpoint);
    const std::optional<Vec2>& exit = start_.world.level().exit;
    if (!exit || retry == retries_.end()) return wins_;

    // It is enough to get back onto the winning run.
    const Attempt fresh{retry->second};
    Attempt landed = fresh;
    const auto same_progress = winning_.find(fresh.progress());
    if (same_progress != winning_.end() && RouteRunner().land(landed, *exit)) {
        const std::vector<bool> open = landed.reachable();
        if (std::ranges::any_of(same_progress->second, [&](int id) { return open[id]; }))
            return true;
    }
    if (failures_ >= kMostFailedSearches) return wins_;
    pause_();
    if (find_solution(fresh, exit_objective(start_.world.level()))) return true;
    ++failures_;
    return false;
}

bool Explorer::search(const Objective& objective, const Attempt::Test& achieved,
                      const Estimate& likely) {
    if (failures_ >= kMostFailedSearches) return likely();
    const auto succeeds = [&](const Attempt& from, LeverUse levers) {
        pause_();
        const std::optional<Solution> plan =
            find_solution({from.world, achieved}, objective, levers);
        if (!plan) return false;
        // A door moves only after its lever, and the ground that it opens is wanted too.
        Attempt after{plan->attempt.world, {}, plan->attempt.inputs};
        after.step({});
        after.step({});
        RouteRunner().land(after, objective.foot());
        learn({from.world}, after.inputs);
        return true;
    };
    const Base* base = nearest_base(objective.foot());
    if (base && succeeds(base->attempt, LeverUse::Leave)) return true;
    if (likely() && succeeds(start_, LeverUse::Throw)) return true;
    ++failures_;
    return false;
}

/// The latest with a route to the proven ground nearest to `point`.
const Explorer::Base* Explorer::nearest_base(Vec2 point) const {
    const std::vector<int> proven = proven_ground();
    if (proven.empty()) return nullptr;
    const int nearest = std::ranges::min(
        proven, {}, [&](int id) { return distance(point, start_.map()[id].nearest(point)); });
    return &*std::find_if(bases_.rbegin(), bases_.rend(),
                          [&](const Base& base) { return base.ground[nearest]; });
}

/// Whether standing on proven ground, or a jump straight up from it, takes a pickup at `point`.
bool Explorer::under_a_jump(Vec2 point, Probe& obstacles) const {
    const SurfaceMap& map = start_.map();
    const Gait& gait = map.gait();
    const Box below{point, point + Vec2{0, rise_ + gait.height}};
    return std::ranges::any_of(map.near(below.grown(gait.width)), [&](int id) {
        if (!ground_[id] || map.carrier(id)) return false;
        const Box body = gait.box(map[id].at(point.x));
        const Vec2 jump = kUp * Span{0, rise_}.clamp(body.min.y - point.y);
        const Box top = body.moved(jump);
        return top.grown(kPickupAim).contains(point) && !obstacles.sweep(body, jump, {}) &&
               !obstacles.ray(top.centre(), point, {Material::Solid});
    });
}

void Explorer::learn(Attempt attempt, const Inputs& inputs) {
    const Tick end = attempt.now() + duration(inputs);
    std::vector<bool> base_progress = attempt.progress();
    std::vector<bool> progress = base_progress;
    for (Playback playback(inputs);; attempt.step(playback.next())) {
        const bool doors_settled =
            std::exchange(progress, attempt.progress()) == attempt.progress();
        add_flags(thrown_, attempt.levers());
        const auto checkpoint = attempt.world.checkpoint();
        if (checkpoint && !retries_.contains(*checkpoint))
            retries_.emplace(*checkpoint, attempt.world.retry());

        const Spot here = attempt.playing() && doors_settled ? attempt.standing() : Spot{};
        if (here && (!ground_[here.surface] || progress != base_progress)) {
            base_progress = progress;
            add_base(attempt);
        }
        if (attempt.now() == end) break;
    }
    add_flags(taken_, attempt.world.score().taken);
}

void Explorer::add_base(const Attempt& attempt) {
    std::vector<bool> open = attempt.reachable();
    open[attempt.standing().surface] = true;
    if (std::ranges::equal(open, ground_, std::less_equal<bool>())) return;
    add_flags(ground_, open);
    bases_.push_back({{attempt.world}, std::move(open)});
}

}  // namespace ledgehound
