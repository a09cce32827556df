#include "sim/crowd.hpp"

#include "ai/tactics/tactics.hpp"

namespace ledgehound {
namespace {

/// Chasers within this of the target, and one tile more for each of them, are a crowd.
constexpr double kCrowdRange = 12;
constexpr double kPlaceWidth = 1.2;
constexpr int kMostPlaces = 12;
/// A line is no longer than this, or a horde would back away off the screen. More share places.
constexpr std::size_t kLongestLine = 16;
/// Bodies nearer than this look like one.
constexpr double kSamePlace = 0.4;
/// A chaser crosses to the emptier side only from this near.
constexpr double kCrossingRange = 4 * kPlaceWidth;

/// How many can stand in a row on one side of the target before a wall or a drop.
int places_beside(const Quarry& quarry, int side, Probe& probe) {
    Vec2 waist = quarry.box.centre();
    const double above_ground = quarry.box.half().y;
    for (int places = 0; places < kMostPlaces; ++places) {
        const Vec2 next = waist + Vec2{side * kPlaceWidth, 0};
        const auto ground = probe.ray(next, next + Vec2{0, above_ground + kPlaceWidth},
                                      {Material::Solid, Material::OneWay, Material::Spikes});
        if (!ground || ground->material == Material::Spikes ||
            probe.ray(waist, next + Vec2{side * kPlaceWidth / 3, 0}, {Material::Solid})) {
            return places;
        }
        waist = ground->point + kUp * above_ground;
    }
    return kMostPlaces;
}

/// Returns the keys too. Each is worked out once, since reading thousands of enemies is slow.
template <typename KeyOf>
auto sort_by(std::span<Enemy*> enemies, KeyOf key_of) {
    // Enemies lie in order of id, so their addresses break ties.
    std::vector<std::pair<decltype(key_of(nullptr)), Enemy*>> keyed;
    keyed.reserve(enemies.size());
    for (Enemy* enemy : enemies) keyed.emplace_back(key_of(enemy), enemy);
    std::ranges::sort(keyed);
    for (std::size_t i = 0; i < keyed.size(); ++i) enemies[i] = keyed[i].second;
    return keyed;
}

double x_of(const Enemy* enemy) {
    return enemy->body.position.x;
}

int place_in_line(std::size_t index, std::size_t count) {
    return static_cast<int>(index * kLongestLine / std::max(count, kLongestLine));
}

/// Ranks one side. Those level with the target come first, as only they can strike.
void rank_side(std::span<Enemy*> chasers, int side, const Quarry& quarry) {
    sort_by(chasers, [&](const Enemy* enemy) {
        const Vec2 away = enemy->body.position - quarry.feet;
        return std::pair(std::abs(away.y) > std::abs(away.x) + 1, away.x * side + std::abs(away.y));
    });
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        chasers[i]->slot.post = side * (1 + place_in_line(i, chasers.size()));
    }
}

/// Posts follow the order in which they already stand, which keeps them from swapping about.
void assign_posts(std::vector<Enemy>& enemies, Quarry quarry, Probe& probe) {
    if (!quarry.grounded) {
        const Vec2 fall = ground_below(quarry.feet, quarry.box, probe) - quarry.feet;
        quarry.feet += fall;
        quarry.box = quarry.box.moved(fall);
    }
    const double range =
        kCrowdRange + std::min(static_cast<double>(enemies.size()), 2 * kCrowdRange);
    std::vector<Enemy*> crowd;
    for (Enemy& enemy : enemies) {
        const Archetype& archetype = enemy.archetype();
        enemy.slot.post = 0;
        const bool hunting = enemy.mind.is<Chase>() && enemy.mind.sees_quarry();
        const bool sent_off = enemy.slot.role != PackRole::Trail &&
                              distance(enemy.body.position, quarry.feet) > kCrossingRange;
        if (hunting && !sent_off && archetype.melee.exists() && !archetype.stationary &&
            distance(enemy.body.position, quarry.feet) < range) {
            crowd.push_back(&enemy);
        }
    }
    if (crowd.size() < 2) return;
    sort_by(crowd, x_of);

    // The nearest cross to the target's emptier side, while it has room and they are close enough
    // to.
    const auto count = static_cast<int>(crowd.size());
    const auto offset = [&](int i) { return crowd[i]->body.position - quarry.feet; };
    const auto can_cross = [&](int i) { return length(offset(i)) < kCrossingRange; };
    int left = 0;
    while (left < count && offset(left).x < 0) ++left;
    const int room_left = places_beside(quarry, -1, probe);
    const int room_right = places_beside(quarry, 1, probe);
    while (left > count - left + 1 && count - left < room_right && can_cross(left - 1)) --left;
    while (count - left > left + 1 && left < room_left && can_cross(left)) ++left;

    rank_side(std::span(crowd).first(left), -1, quarry);
    rank_side(std::span(crowd).subspan(left), 1, quarry);
}

/// Queues are in order of id, which stays the same as they shuffle into place.
void form_queues(std::vector<Enemy*> chasers) {
    const auto end_of = [](const Enemy* enemy) {
        const Spot end = enemy->mind.navigator().follower().directions().end;
        return std::pair(end.surface, std::lround(end.x / kSamePlace));
    };

    const auto ends = sort_by(chasers, end_of);
    for (std::size_t first = 0, last = 0; first < ends.size(); first = last) {
        while (last < ends.size() && ends[last].first == ends[first].first) ++last;
        // In mid-jump a chaser has no route, and keeps the place that it had.
        if (ends[first].first.first == kNoSurface) continue;
        for (std::size_t i = first; i < last; ++i)
            chasers[i]->slot.queue = place_in_line(i - first, last - first);
    }
}

void separate_runners(std::vector<Enemy*> chasers) {
    const auto xs = sort_by(chasers, x_of);
    for (std::size_t i = 1; i < chasers.size(); ++i) {
        if (xs[i].first - xs[i - 1].first > kSamePlace) continue;
        const Body& left = chasers[i - 1]->body;
        const Body& right = chasers[i]->body;
        if (left.velocity.x * right.velocity.x <= 0 ||
            distance(left.position, right.position) > kSamePlace)
            continue;
        // In pairs, or a whole pack would slow down together.
        chasers[left.velocity.x > 0 ? i - 1 : i]->slot.crowding = true;
        ++i;
    }
}

}  // namespace

void assign_slots(std::vector<Enemy>& enemies, const Quarry& quarry, Probe& probe) {
    std::vector<Enemy*> chasers;
    for (Enemy& enemy : enemies) {
        enemy.slot.crowding = false;
        if (enemy.mind.is<Chase>()) {
            enemy.slot.searcher = static_cast<int>(chasers.size());
            chasers.push_back(&enemy);
        } else {
            enemy.slot = {};
        }
    }
    assign_posts(enemies, quarry, probe);
    form_queues(chasers);
    separate_runners(chasers);
}

}  // namespace ledgehound
