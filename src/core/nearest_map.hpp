#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace ledgehound {

/// Values sorted by a number, and looked up by the nearest one rather than an equal one.
template <typename Value>
class NearestMap {
public:
    struct Entry {
        double key;
        Value value;
    };

    void insert(double key, Value value) {
        entries_.insert(std::ranges::upper_bound(entries_, key, {}, &Entry::key),
                        {key, std::move(value)});
    }

    /// Calls `visit(value, distance)` from the nearest key outward, until it returns false.
    /// Finding the first is a binary search.
    template <typename Visit>
    void visit_outward(double key, Visit visit) const {
        auto above = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
        auto below = std::make_reverse_iterator(above);
        while (above != entries_.end() || below != entries_.rend()) {
            const bool go_up = below == entries_.rend() ||
                               (above != entries_.end() && above->key - key < key - below->key);
            const Entry& entry = go_up ? *above++ : *below++;
            if (!visit(entry.value, std::abs(entry.key - key))) return;
        }
    }

    /// The value with the nearest key, or null in an empty map. Among keys that are as near, give
    /// or take `slack`, the value that `prefer` orders first wins.
    template <typename Prefer = std::less<Value>>
    const Value* nearest(double key, Prefer prefer = {}, double slack = 0) const {
        const Value* best = nullptr;
        double limit = 0;
        visit_outward(key, [&](const Value& value, double away) {
            if (!best) limit = away + slack;
            if (away > limit) return false;
            if (!best || prefer(value, *best)) best = &value;
            return true;
        });
        return best;
    }

    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    bool empty() const { return entries_.empty(); }

private:
    std::vector<Entry> entries_;
};

}  // namespace ledgehound
