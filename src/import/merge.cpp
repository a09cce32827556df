#include "import/merge.hpp"

#include <set>

#include "core/box.hpp"
#include "import/alignment.hpp"
#include "import/packing.hpp"
#include "level/level_writer.hpp"
#include "level/spelling.hpp"
#include "level/terrain_kinds.hpp"

namespace ledgehound {
namespace importing {
namespace {

/// As a file has it, with its keys in their order and spelling. Null stands for absent.
using Written = nlohmann::ordered_json;
/// For comparing: with keys sorted and in lower case, and no nulls.
using Plain = nlohmann::json;

constexpr const char* kRecord = "$import";
constexpr std::size_t kMostConflicts = 100;

Plain plain(const Written& value) {
    if (value.is_number()) return value.get<double>();
    if (value.is_primitive()) return value;
    Plain copy = value.is_array() ? Plain::array() : Plain::object();
    for (const auto& item : value.items()) {
        if (value.is_array()) {
            copy.push_back(plain(item.value()));
        } else if (!item.value().is_null()) {
            copy[lower_case(item.key())] = plain(item.value());
        }
    }
    return copy;
}

/// An object's members, by their keys in lower case.
class Members {
public:
    explicit Members(const Written& object) {
        if (!object.is_object()) return;
        for (const auto& item : object.items()) values_[lower_case(item.key())] = &item.value();
    }
    const Written& operator[](const std::string& key) const {
        static const Written absent;
        const auto found = values_.find(lower_case(key));
        return found == values_.end() ? absent : *found->second;
    }

private:
    std::map<std::string, const Written*> values_;
};

Written record_of(const Imported& imported) {
    return {{"scale", imported.scale}, {"base", to_base64(deflated(imported.text))}};
}

/// On one line, and cut short.
std::string shown(const Written& value) {
    constexpr std::size_t kLongest = 120;
    std::string text = tidy_json(Written::array({Written::array({value})}));
    std::erase(text, '\n');
    text = text.substr(text.find('[', 1) + 1);
    text.erase(text.rfind(']', text.size() - 2));
    text.erase(0, text.find_first_not_of(' '));
    text.erase(text.find_last_not_of(' ') + 1);
    return cut_short(text, kLongest);
}

/// One version of the level, moved to where the merged level will be.
struct Version {
    Written json;
    std::vector<std::string> rows;
    Vec2 shift;

    Version(Written level, const Plain& compared, Vec2 by)
        : json(std::move(level)), rows(rows_of(compared)), shift(by) {
        shift_things(json, by);
    }

    char tile(std::ptrdiff_t x, std::ptrdiff_t y) const {
        const std::size_t column = x - std::llround(shift.x);
        const std::size_t row = y - std::llround(shift.y);
        return row < rows.size() && column < rows[row].size() ? rows[row][column] : kEmptyTile;
    }

    /// Its lower right corner.
    Vec2 end() const {
        std::size_t width = 0;
        for (const std::string& row : rows) width = std::max(width, row.size());
        if (rows.empty()) return {};
        return shift + Vec2{static_cast<double>(width), static_cast<double>(rows.size())};
    }
};

class Merger {
public:
    Merger(const std::string& name, MergeSide winner, Merged& merged)
        : name_(name), winner_(winner), merged_(merged) {}

    Written merge(const Version& base, const Version& ours, const Version& theirs) {
        Written tiles = merge_tiles(base, ours, theirs);
        return merge_members(
            base.json, ours.json, theirs.json,
            [&](const std::string& key, const Written& b, const Written& o, const Written& t) {
                if (key == "tiles") return tiles;
                return holds_things(b) && holds_things(o) && holds_things(t)
                           ? merge_list(key, b, o, t)
                           : merge_value(key, b, o, t);
            });
    }

    void conflict(const std::string& place, const std::string& message) {
        const std::size_t count = merged_.conflicts.size();
        if (count < kMostConflicts) merged_.conflicts.push_back({{}, name_, place, message});
        if (count == kMostConflicts)
            merged_.conflicts.push_back({{}, name_, "", "more are not shown"});
    }

private:
    static bool holds_things(const Written& list) {
        return list.is_null() ||
               (list.is_array() && std::ranges::all_of(list, &Written::is_object));
    }

    /// In the level's order, and then the map's new keys.
    template <typename Merge>
    static Written merge_members(const Written& base, const Written& ours, const Written& theirs,
                                 Merge merge_member) {
        const Members old(base);
        const Members own(ours);
        const Members other(theirs);
        std::set<std::string> seen;
        Written merged = Written::object();
        auto& members = merged.get_ref<Written::object_t&>();
        for (const Written* side : {&ours, &theirs, &base}) {
            if (!side->is_object()) continue;
            for (const auto& item : side->items()) {
                const std::string key = lower_case(item.key());
                if (!seen.insert(key).second) continue;
                Written value = merge_member(key, old[key], own[key], other[key]);
                // Not by `operator[]`, which would look through all the keys for each.
                if (!value.is_null()) members.emplace_back(item.key(), std::move(value));
            }
        }
        return merged;
    }

    Written merge_value(const std::string& place, const Written& base, const Written& ours,
                        const Written& theirs) {
        const Plain old = plain(base);
        const Plain own = plain(ours);
        const Plain other = plain(theirs);
        if (other == old || other == own) return ours;
        if (own == old) return theirs;

        // The last archetype to go takes its parent with it, which removes nothing else.
        const auto is_table = [&](const Written& value) {
            return value.is_object() || (value.is_null() && place == "archetypes");
        };
        // A rectangle's key and a polygon's cannot both stay.
        const auto form = [](const Plain& value) { return value.contains("rect"); };
        const bool reshaped = form(own) != form(other) && outline_of(own) != outline_of(old) &&
                              outline_of(other) != outline_of(old);
        if (is_table(ours) && is_table(theirs) && !reshaped) {
            return merge_members(
                base, ours, theirs,
                [&](const std::string& key, const Written& b, const Written& o, const Written& t) {
                    return merge_value(place + '.' + key, b, o, t);
                });
        }
        const auto change = [&](const Written& value) {
            return value.is_null() ? "removed it" : "made it " + shown(value);
        };
        conflict(place, "the level " + change(ours) + ", and the map " + change(theirs) +
                            (base.is_null() ? "" : "; it was " + shown(base)));
        return winner_ == MergeSide::Level ? ours : theirs;
    }

    static Plain outline_of(const Plain& piece) {
        return piece.is_object() ? piece.value("rect", piece.value("polygon", Plain())) : Plain();
    }

    Written merge_list(const std::string& key, const Written& base, const Written& ours,
                       const Written& theirs) {
        const Plain old = plain(base);
        const Plain own = plain(ours);
        const Plain other = plain(theirs);
        const auto in_ours = match_items(old, own);
        const auto in_theirs = match_items(old, other);
        const Written absent;
        const auto now_theirs = [&](std::size_t i) -> const Written& {
            return in_theirs[i] ? theirs[*in_theirs[i]] : absent;
        };

        std::vector<Written> kept(ours.begin(), ours.end());
        std::vector<Written> added;
        std::vector<bool> was_there(theirs.size());
        std::multiset<Plain> own_additions(own.begin(), own.end());
        for (std::size_t i = 0; i < base.size(); ++i) {
            if (in_theirs[i]) was_there[*in_theirs[i]] = true;
            if (!in_ours[i]) {
                added.push_back(merge_value(key, base[i], absent, now_theirs(i)));
                continue;
            }
            const std::size_t at = *in_ours[i];
            kept[at] =
                merge_value(key + '[' + std::to_string(at) + ']', base[i], ours[at], now_theirs(i));
            own_additions.erase(own_additions.find(own[at]));
        }
        for (std::size_t i = 0; i < theirs.size(); ++i) {
            if (was_there[i]) continue;
            // What both have added is added once.
            const auto twin = own_additions.find(other[i]);
            if (twin == own_additions.end()) {
                added.push_back(theirs[i]);
            } else {
                own_additions.erase(twin);
            }
        }

        Written merged;
        for (Written& item : kept) {
            merged_.places[key].push_back(item.is_null() ? Merged::kGone : merged.size());
            if (!item.is_null()) merged.push_back(std::move(item));
        }
        for (Written& item : added) {
            if (!item.is_null()) merged.push_back(std::move(item));
        }
        return merged.is_null() && ours.is_array() && ours.empty() ? ours : merged;
    }

    char merge_tile(const Version& base, const Version& ours, const Version& theirs,
                    std::ptrdiff_t x, std::ptrdiff_t y) {
        const char old = base.tile(x, y);
        const char own = ours.tile(x, y);
        const char other = theirs.tile(x, y);
        if (own == old || own == other) return other;
        if (other == old && x >= 0 && y >= 0) return own;
        const auto tile = [](char symbol) { return in_quotes(std::string(1, symbol)); };
        conflict("tiles[" + std::to_string(y - std::llround(ours.shift.y)) + "]",
                 "in column " + std::to_string(x - std::llround(ours.shift.x) + 1) +
                     " the level put " + tile(own) + ", and the map " +
                     (x < 0 || y < 0 ? "no longer reaches there" : "put " + tile(other)) +
                     "; it was " + tile(old));
        return winner_ == MergeSide::Level ? own : other;
    }

    Written merge_tiles(const Version& base, const Version& ours, const Version& theirs) {
        const Vec2 first = Box::spanning({}, ours.shift).min;
        const Vec2 last = Box::spanning(ours.end(), theirs.end()).max;
        if ((last - first).x * (last - first).y > 4 * limits::kTiles) {
            throw BadFile(
                {{{}, name_, "tiles", "with the map's they are over the limit of 4 million"}});
        }
        // It keeps the map's size, unless the level has outgrown that.
        Vec2 size = ours.end() == base.end() ? theirs.end() : last;
        std::vector<std::string> rows;
        for (auto y = std::llround(first.y); y < last.y; ++y) {
            std::string row;
            for (auto x = std::llround(first.x); x < last.x; ++x) {
                const char tile = merge_tile(base, ours, theirs, x, y);
                if (x < 0 || y < 0) continue;
                row += tile;
                if (tile != kEmptyTile) size = Box::spanning(size, {x + 1.0, y + 1.0}).max;
            }
            if (y >= 0) rows.push_back(std::move(row));
        }
        rows.resize(std::llround(std::max(size.y, 0.0)));
        for (std::string& row : rows) row.resize(std::llround(std::max(size.x, 0.0)), kEmptyTile);
        for (std::size_t y = 0; y < ours.rows.size(); ++y) {
            const std::size_t row = y + std::llround(ours.shift.y);
            merged_.places["tiles"].push_back(row < rows.size() ? row : Merged::kGone);
        }
        return rows.empty() ? Written() : Written(rows);
    }

    const std::string& name_;
    MergeSide winner_;
    Merged& merged_;
};

/// Throws `BadFile` unless it is well-formed.
Written parsed(std::string_view text, const std::string& name) {
    return Document(text, name, limits::kListItems).to_json();
}

/// For a level that is replaced whole.
std::map<std::string, std::vector<std::size_t>> places_in_fresh(const Plain& level,
                                                                const Plain& fresh) {
    std::map<std::string, std::vector<std::size_t>> places;
    for (const auto& [key, list] : level.items()) {
        if (!list.is_array() || list.empty() || !list[0].is_object()) continue;
        for (const auto match : match_items(list, fresh.value(key, Plain::array()))) {
            places[key].push_back(match.value_or(Merged::kGone));
        }
    }
    return places;
}

/// Where both have moved everything, to make room on the same side, the farther move serves both.
Vec2 common_shift(Vec2 ours, Vec2 theirs) {
    const auto farther = [](double own, double other) {
        return own == 0 ? other : std::max(own, other);
    };
    return {farther(ours.x, theirs.x), farther(ours.y, theirs.y)};
}

}  // namespace
}  // namespace importing

std::string with_import_record(const Imported& imported) {
    using namespace importing;
    Written level = parsed(imported.text, "");
    level[kRecord] = record_of(imported);
    return tidy_json(level);
}

std::optional<Merged> merge_import(const Imported& imported, std::string_view level,
                                   const std::string& name, MergeSide winner) {
    using namespace importing;
    if (level.find('"' + std::string(kRecord) + '"') == std::string_view::npos) return {};
    Written ours = parsed(level, name);
    if (!ours.is_object() || !ours.contains(kRecord)) return {};
    const Plain record = plain(ours[kRecord]);
    ours.erase(kRecord);

    const Plain packed = record.is_object() ? record.value("base", Plain()) : Plain();
    const std::string earlier = inflated(
        from_base64(packed.is_string() ? packed.get<std::string>() : ""), limits::kFileBytes);
    const Written base = earlier.starts_with('{') ? parsed(earlier, name) : Written();
    if (!base.is_object()) {
        throw BadFile(
            {{{},
              name,
              kRecord,
              "it is damaged, so your changes cannot be told from the map's; remove it to "
              "import afresh, with this file kept in a copy"}});
    }

    const Plain old = plain(base);
    const Plain own = plain(ours);
    Merged merged{.level_was_changed = own != old};
    Merger merger(name, winner, merged);
    const Written theirs = parsed(imported.text, name);
    const Plain other = plain(theirs);
    Written result = theirs;
    if (!merged.level_was_changed) {
        merged.places = places_in_fresh(own, other);
    } else if (const Plain scale = record.value("scale", Plain()); scale != imported.scale) {
        merger.conflict("", "the level was changed at " + shown(scale) +
                                " pixels to a tile, and the map is now at " +
                                shown(imported.scale) + "; --scale sets that");
        if (winner == MergeSide::Level) {
            ours[kRecord] = record;
            merged.text = tidy_json(ours);
            return merged;
        }
    } else {
        const Vec2 own_shift = shift_between(old, own);
        const Vec2 other_shift = shift_between(old, other);
        const Vec2 shift = common_shift(own_shift, other_shift);
        result = merger.merge({base, old, shift}, {ours, own, shift - own_shift},
                              {theirs, other, shift - other_shift});
    }
    result[kRecord] = record_of(imported);
    merged.text = tidy_json(result);
    return merged;
}

}  // namespace ledgehound
