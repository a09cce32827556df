#pragma once

#include <array>
#include <vector>

namespace ledgehound {

/// Who leads to whom, while a graph is being baked.
struct Neighbours {
    /// Surfaces with the same label in `groups` count as one.
    explicit Neighbours(std::vector<int> groups)
        : group(std::move(groups)), lists{Lists(group.size()), Lists(group.size())} {}
    void join(int from, int to) {
        if (group[from] == group[to]) return;
        lists[0][group[from]].push_back(group[to]);
        lists[1][group[to]].push_back(group[from]);
    }

    using Lists = std::vector<std::vector<int>>;
    std::vector<int> group;
    std::array<Lists, 2> lists;  ///< Forward, then backward.
};

/// Searches from both ends at once, always from the narrower side, so a long floor that leads
/// everywhere is seldom searched through.
class HopCounter {
public:
    explicit HopCounter(const Neighbours& neighbours) : neighbours_(&neighbours) {}

    /// Whether up to `hops` links lead from one surface to another.
    bool within(int from, int to, int hops) {
        from = neighbours_->group[from];
        to = neighbours_->group[to];
        if (from == to) return true;
        marks_.resize(neighbours_->lists[0].size());
        search_ += 2;
        frontiers_[0] = {from};
        frontiers_[1] = {to};
        marks_[from] = search_;
        marks_[to] = search_ + 1;
        for (int hop = 0; hop < hops; ++hop) {
            if (widen(breadth(0) <= breadth(1) ? 0 : 1)) return true;
        }
        return false;
    }

private:
    std::size_t breadth(int side) const {
        std::size_t links = 0;
        for (const int id : frontiers_[side]) links += neighbours_->lists[side][id].size();
        return links;
    }

    /// True if it meets the other side.
    bool widen(int side) {
        next_.clear();
        for (const int id : frontiers_[side]) {
            for (const int other : neighbours_->lists[side][id]) {
                if (marks_[other] == search_ + 1 - side) return true;
                if (marks_[other] != search_ + side) next_.push_back(other);
                marks_[other] = search_ + side;
            }
        }
        frontiers_[side].swap(next_);
        return false;
    }

    const Neighbours* neighbours_;
    std::vector<int> marks_;  ///< `search_` plus the side that has seen the surface.
    int search_ = 0;
    std::array<std::vector<int>, 2> frontiers_;
    std::vector<int> next_;
};

}  // namespace ledgehound
