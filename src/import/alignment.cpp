#include "import/alignment.hpp"

#include <set>

#include "core/box.hpp"
#include "import/property.hpp"
#include "level/limits.hpp"
#include "level/spelling.hpp"
#include "level/thing_kinds.hpp"

namespace ledgehound::importing {
namespace {

using nlohmann::json;

/// The keys that hold places in the level. A path's offsets are not among them.
constexpr std::string_view kPlaceKeys = " at rect polygon bounds patrol gates ";
constexpr std::array kOwnPlaceKeys{"at", "rect", "polygon"};

/// Past this many pairs, those that are left are matched in order and not by distance.
constexpr std::size_t kMostPairs = 1'000'000;

template <typename AnyJson>
bool starts_with_point(const AnyJson& value) {
    return value.is_array() && value.size() >= 2 && value[0].is_number() && value[1].is_number();
}

std::optional<Vec2> place_of(const json& item) {
    for (const char* key : kOwnPlaceKeys) {
        if (!item.is_object() || !item.contains(key)) continue;
        const json& given = item[key];
        const json& point =
            given.is_array() && !given.empty() && given[0].is_array() ? given[0] : given;
        if (starts_with_point(point)) return Vec2{point[0].get<double>(), point[1].get<double>()};
    }
    return {};
}

/// Of a thing and of a tile: what it is, and its place in ten-thousandths of a tile.
using Landmark = std::tuple<std::string, double, double>;

Landmark landmark(const std::string& key, Vec2 place) {
    return {key, std::round(place.x * 1e4), std::round(place.y * 1e4)};
}

std::vector<std::pair<std::string, Vec2>> places_in(const json& level) {
    std::vector<std::pair<std::string, Vec2>> places;
    for (const auto& [key, value] : level.items()) {
        if (const auto place = place_of(value)) places.emplace_back(key, *place);
        if (!value.is_array()) continue;
        for (const json& item : value) {
            if (const auto place = place_of(item)) places.emplace_back(key, *place);
        }
    }
    return places;
}

Box painted_area(const std::vector<std::string>& rows) {
    Box area = kNowhere;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::size_t first = rows[y].find_first_not_of(kEmptyTile);
        if (first == std::string::npos) continue;
        const auto row = static_cast<double>(y);
        area = area.joined({{static_cast<double>(first), row},
                            {static_cast<double>(rows[y].find_last_not_of(kEmptyTile)), row}});
    }
    return area;
}

std::size_t tiles_alike(const std::vector<std::string>& before,
                        const std::vector<std::string>& after, Vec2 shift) {
    std::size_t alike = 0;
    for (std::size_t y = 0; y < before.size(); ++y) {
        // One that is negative wraps round, and is out of range too.
        const std::size_t row = y + std::llround(shift.y);
        for (std::size_t x = 0; row < after.size() && x < before[y].size(); ++x) {
            const std::size_t column = x + std::llround(shift.x);
            const char tile = before[y][x];
            if (tile != kEmptyTile && column < after[row].size() && after[row][column] == tile)
                ++alike;
        }
    }
    return alike;
}

void shift_places(nlohmann::ordered_json& value, Vec2 by, bool is_place) {
    if (is_place && starts_with_point(value)) {
        value[0] = std::round((value[0].get<double>() + by.x) * 1e9) / 1e9;
        value[1] = std::round((value[1].get<double>() + by.y) * 1e9) / 1e9;
    } else if (value.is_structured()) {
        for (const auto& item : value.items()) {
            shift_places(
                item.value(), by,
                value.is_array() ? is_place : is_among(lower_case(item.key()), kPlaceKeys));
        }
    }
}

// What two items may have in common, from the most telling down.

json whole_of(const json& item) {
    return item;
}

json without_place(const json& item) {
    json rest = item;
    for (const char* key : kOwnPlaceKeys) {
        if (rest.is_object()) rest.erase(key);
    }
    return rest;
}

json only_place(const json& item) {
    const auto place = place_of(item);
    return place ? json{place->x, place->y} : item;
}

json only_sort(const json& item) {
    json sort = json::array();
    for (const char* key : {"kind", "archetype", "name"}) {
        sort.push_back(item.is_object() ? item.value(key, json()) : item);
    }
    return sort;
}

class ItemMatcher {
public:
    ItemMatcher(const json& before, const json& after)
        : before_(before), after_(after), matches_(before.size()), taken_(after.size()) {}

    std::vector<std::optional<std::size_t>> match() {
        for (const auto likeness : {whole_of, only_place, without_place, only_sort}) {
            std::map<json, Group> groups;
            for (std::size_t i = 0; i < before_.size(); ++i) {
                if (!matches_[i]) groups[likeness(before_[i])].first.push_back(i);
            }
            for (std::size_t i = 0; i < after_.size(); ++i) {
                if (!taken_[i]) groups[likeness(after_[i])].second.push_back(i);
            }
            for (const auto& entry : groups) pair_off(entry.second);
        }
        return std::move(matches_);
    }

private:
    using Group = std::pair<std::vector<std::size_t>, std::vector<std::size_t>>;

    /// The nearest first.
    void pair_off(const Group& group) {
        const auto& [olds, news] = group;
        std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
        const bool few = olds.size() * news.size() <= kMostPairs;
        for (std::size_t i = 0; i < olds.size(); ++i) {
            const Vec2 from = place_of(before_[olds[i]]).value_or(Vec2{});
            for (std::size_t j = few ? 0 : i;
                 j < (few ? news.size() : std::min(i + 1, news.size())); ++j) {
                pairs.emplace_back(distance(from, place_of(after_[news[j]]).value_or(Vec2{})),
                                   olds[i], news[j]);
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [gap, from, to] : pairs) {
            if (matches_[from] || taken_[to]) continue;
            matches_[from] = to;
            taken_[to] = true;
        }
    }

    const json& before_;
    const json& after_;
    std::vector<std::optional<std::size_t>> matches_;
    std::vector<bool> taken_;
};

}  // namespace

std::vector<std::string> rows_of(const json& level) {
    std::vector<std::string> rows;
    for (const json& given : level.value("tiles", json::array())) {
        std::string& row = rows.emplace_back(given.is_string() ? given.get<std::string>() : "");
        row.erase(row.find_last_not_of("\r\n") + 1);
        std::ranges::transform(row, row.begin(), usual_tile);
    }
    return rows;
}

Vec2 shift_between(const json& before, const json& after) {
    const std::vector<std::string> old_rows = rows_of(before);
    const std::vector<std::string> new_rows = rows_of(after);
    const auto old_places = places_in(before);
    std::set<Landmark> landmarks;
    for (const auto& [key, place] : places_in(after)) landmarks.insert(landmark(key, place));
    const auto agreement = [&](Vec2 shift) {
        const auto things = std::ranges::count_if(old_places, [&](const auto& entry) {
            return landmarks.contains(landmark(entry.first, entry.second + shift));
        });
        return std::pair(tiles_alike(old_rows, new_rows, shift), static_cast<std::size_t>(things));
    };

    const Box old_area = painted_area(old_rows);
    const Box new_area = painted_area(new_rows);
    const Vec2 low = new_area.min - old_area.min;
    const Vec2 high = new_area.max - old_area.max;
    std::vector<Vec2> candidates{low, high, {low.x, high.y}, {high.x, low.y}};
    for (const char* key : {"player", "exit"}) {
        const auto from = place_of(before.value(key, json()));
        const auto to = place_of(after.value(key, json()));
        if (from && to)
            candidates.push_back({std::round(to->x - from->x), std::round(to->y - from->y)});
    }

    Vec2 best;
    auto most = agreement(best);
    for (const Vec2 shift : candidates) {
        if (!Box{}.grown(limits::kCoordinate).contains(shift)) continue;
        // One thing that has moved along a plain floor is no sign that the rest have.
        const auto found = agreement(shift);
        const bool better =
            found.first >= most.first && found.second >= most.second && found != most;
        if (!better || (found.first == most.first && 2 * found.second <= old_places.size()))
            continue;
        best = shift;
        most = found;
    }
    return best;
}

void shift_things(nlohmann::ordered_json& level, Vec2 by) {
    if (by != Vec2{}) shift_places(level, by, false);
}

std::vector<std::optional<std::size_t>> match_items(const json& before, const json& after) {
    return ItemMatcher(before, after).match();
}

}  // namespace ledgehound::importing
