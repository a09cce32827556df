#include "view/overlay/route_query.hpp"

#include <utility>

namespace ledgehound::overlay {
namespace {

/// A click this near an enemy's box picks it, in tiles.
constexpr double kPickMargin = 0.35;
/// The question is new when either end has moved about this far.
constexpr double kGrain = 0.2;
/// It is asked again this often where the ground may have moved.
constexpr Tick kRefresh = 10;

long grains(double length) {
    return std::lround(length / kGrain);
}

const std::string& archetype_name(const Role* role) {
    return role->archetype.name;
}

/// The one that `enemy` of `before` is in an edited level, where it may have been moved or changed,
/// or others put before it. Null if there is none.
const Enemy* counterpart(const Enemy& enemy, const Level& before, const World& world) {
    if (enemy.id >= std::ssize(before.enemies)) return nullptr;
    const Spawn& was = before.enemies[enemy.id];
    const std::vector<Spawn>& spawns = world.level().enemies;
    const bool same_count = spawns.size() == before.enemies.size();
    const Enemy* best = nullptr;
    int best_likeness = 0;
    for (const Enemy& other : world.enemies()) {
        if (other.id >= std::ssize(spawns)) continue;
        const bool same_place = spawns[other.id].at == was.at;
        const bool same_id = other.id == enemy.id;
        if (!same_place && !(same_id && same_count)) continue;
        const int likeness =
            4 * same_place + 2 * (spawns[other.id].archetype == was.archetype) + same_id;
        if (likeness <= best_likeness) continue;
        best_likeness = likeness;
        best = &other;
    }
    return best;
}

}  // namespace

const Role& first_role(const Stage& stage) {
    const Level& level = stage.level();
    if (!level.enemies.empty()) return stage.role(level.enemies.front().archetype);
    return stage.role(level.cast.contains("grunt") ? "grunt" : level.player.archetype);
}

RouteQuery::RouteQuery(const Stage& stage) {
    const auto add = [&](const std::string& name) {
        if (std::ranges::count(cast_, name, archetype_name) > 0) return;
        cast_.push_back(shown_as(stage.role(name), stage));
    };
    const Level& level = stage.level();
    for (const Spawn& spawn : level.enemies) {
        if (!stage.role(spawn.archetype).archetype.stationary) add(spawn.archetype);
    }
    add(first_role(stage).archetype.name);
    for (const Spawn& spawn : level.enemies) add(spawn.archetype);
    add(level.player.archetype);
    for (const auto& member : level.cast) add(member.first);
}

const Role* RouteQuery::shown_as(const Role& role, const Stage& stage) {
    const Role*& shown = shown_as_[&role];
    if (!shown) shown = role.baked() ? &role : &own_.emplace_back(role.archetype, stage.terrain());
    return shown;
}

void RouteQuery::follow_player(const World& world) {
    const Role* now = world.player().role;
    if (archetype_name(&role()) != archetype_name(now)) return;
    // An enemy of the player's archetype has no claws.
    if (const Enemy* picked = enemy(world)) now = picked->role;
    const Role* shown = shown_as(*now, world.stage());
    if (std::exchange(cast_[chosen_], shown) == shown) return;
    start_ = {};
    answer_.reset();
}

void RouteQuery::choose(const Role& role) {
    if (archetype_name(&role) == archetype_name(&this->role())) return;
    chosen_ = std::ranges::find(cast_, archetype_name(&role), archetype_name) - cast_.begin();
    enemy_.reset();
    start_ = {};
    answer_.reset();
}

void RouteQuery::cycle(int step) {
    choose(*cast_[(std::ssize(cast_) + static_cast<long>(chosen_) + step) % std::ssize(cast_)]);
}

void RouteQuery::pick(const World& world, Vec2 point) {
    const Enemy* nearest = nullptr;
    for (const Enemy& each : world.enemies()) {
        if (!each.box().grown(kPickMargin).contains(point)) continue;
        if (!nearest || distance(each.chest(), point) < distance(nearest->chest(), point)) {
            nearest = &each;
        }
    }
    nearest ? pick(*nearest) : start_from(point);
}

void RouteQuery::pick(const Enemy& enemy) {
    choose(*enemy.role);
    start_from(enemy.body.position);
    enemy_ = enemy.id;
}

void RouteQuery::start_from(Vec2 point) {
    clear();
    place_ = point;
}

void RouteQuery::clear() {
    enemy_.reset();
    place_.reset();
    start_ = {};
    answer_.reset();
}

void RouteQuery::ask_again(const RouteQuery& earlier, const World& before, const World& world) {
    const std::string& name = archetype_name(&earlier.role());
    if (world.level().cast.contains(name)) choose(world.stage().role(name));
    place_ = earlier.place_;
    const Enemy* picked = earlier.enemy(before);
    if (const Enemy* same = picked ? counterpart(*picked, before.level(), world) : nullptr)
        pick(*same);
}

const Enemy* RouteQuery::enemy(const World& world) const {
    if (!enemy_) return nullptr;
    const auto found = std::ranges::find(world.enemies(), *enemy_, &Enemy::id);
    return found == world.enemies().end() ? nullptr : &*found;
}

/// While a picked enemy is in the air, the start stays where it last stood.
void RouteQuery::locate_start(const World& world) {
    const SurfaceMap& map = role().router().surfaces();
    if (const Enemy* picked = enemy(world)) {
        if (const Spot spot = map.locate(picked->body, world.tick(), start_.surface)) start_ = spot;
    } else if (enemy_) {
        clear();
    }
    if (!start_ && place_) start_ = ground_at(map, *place_, world.tick());
    if (start_) place_ = map.position(start_, world.tick());
}

void RouteQuery::update(const World& world, std::optional<Vec2> point) {
    Router& router = role().router();
    router.observe(world.switches(), world.tick());
    locate_start(world);
    if (!start_ || !point) return answer_.reset();

    const Tick epoch = world.terrain().mechanisms().empty() ? 0 : world.tick() / kRefresh;
    const Question question{
        chosen_,          start_.surface, grains(start_.x), grains(point->x), grains(point->y),
        router.outlook(), epoch};
    if (answer_ && question == asked_) return;
    asked_ = question;
    answer_ = explain(router, start_, *point, world.tick());
}

}  // namespace ledgehound::overlay
