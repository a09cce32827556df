#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/box.hpp"
#include "core/prefetch.hpp"

namespace ledgehound {

/// Finds boxes by place, for a list that never changes and is asked about all the time.
///
///      +-----------+     A cell lists every box within `reach` of it, so a question no larger
///      |   +---+   |     than that reads one short list: that of the cell with its centre.
///      |   |  .|-+ |     Cells are hashed, so empty space costs nothing.
///      |   +-|-+ | |
///      +-----+---+-+
class BoxGrid {
public:
    BoxGrid() : BoxGrid({}, 1) {}
    /// It is quickest for regions that extend no more than `reach` from their centres.
    /// A box that is `kNowhere` is left out.
    BoxGrid(const std::vector<Box>& boxes, double reach);

    /// Calls `visit(id)`, in rising order, for each box that is in `region` or within 0.1 of it.
    template <typename Visit>
    void visit(const Box& region, Visit visit) const {
        const Vec2 half = region.half();
        if (std::max(half.x, half.y) > reach_) {
            for (const int id : query(region)) visit(id);
            return;
        }
        const Entry asked(region, 0);
        for (const Entry& entry : listed(cell_at(region.centre()))) {
            if (entry.overlaps(asked)) visit(entry.id);
        }
    }
    /// Empty space about `region`, which no box comes within 0.05 of. It is `kNowhere` if one is
    /// too near, and may not cover a large region.
    Box room_around(const Box& region) const;

    /// The same ids as `visit` gives, as a list.
    std::vector<int> query(const Box& region) const;

    /// What `visit` reads first for a small `region`.
    PrefetchHints<3> prefetch_hints(const Box& region) const {
        const std::uint32_t& start = starts_[bucket_of(cell_at(region.centre()))];
        const std::size_t later = std::min(start + kCacheLine / sizeof(Entry), entries_.size());
        return {&start, entries_.data() + start, entries_.data() + later};
    }

private:
    /// In floats, to fit more in the cache. The 0.1 is far more than their rounding.
    struct Entry {
        Entry() = default;
        Entry(const Box& box, int index)
            : left(static_cast<float>(box.min.x)),
              top(static_cast<float>(box.min.y)),
              right(static_cast<float>(box.max.x)),
              bottom(static_cast<float>(box.max.y)),
              id(index) {}
        /// One comparison, since a branch on each side would be mispredicted.
        bool overlaps(const Entry& e) const {
            // By value, which is one instruction. `std::max` here goes through memory.
            const auto larger = [](float a, float b) { return a > b ? a : b; };
            return larger(larger(left - e.right, e.left - right),
                          larger(top - e.bottom, e.top - bottom)) <= 0;
        }
        float left = 0, top = 0, right = 0, bottom = 0;
        int id = 0;
    };
    struct Cell {
        std::int64_t column = 0;
        std::int64_t row = 0;
    };

    /// The nearest cell, for a point outside them all.
    Cell cell_at(Vec2 point) const {
        const Vec2 place = (point - origin_) * cells_per_tile_;
        return {static_cast<std::int64_t>(std::clamp(place.x, 0.0, last_.x)),
                static_cast<std::int64_t>(std::clamp(place.y, 0.0, last_.y))};
    }
    std::size_t bucket_of(Cell cell) const { return (cell.column * stride_ + cell.row) & mask_; }
    std::span<const Entry> listed(Cell cell) const {
        const std::size_t bucket = bucket_of(cell);
        return {entries_.data() + starts_[bucket], entries_.data() + starts_[bucket + 1]};
    }
    /// Sets the size of the cells, and returns how many entries the boxes then need.
    std::size_t lay_out(const std::vector<Box>& boxes, double reach);
    std::pair<Cell, Cell> cells_listing(const Box& box) const;

    double reach_ = 0;
    double cells_per_tile_ = 0;
    Vec2 origin_;
    Vec2 last_;  ///< The last column and row.
    std::int64_t stride_ = 1;
    std::size_t mask_ = 0;
    std::vector<Entry> all_;
    std::vector<Entry> entries_;         ///< Bucket after bucket.
    std::vector<std::uint32_t> starts_;  ///< Of each bucket, and then the end of the last.
};

}  // namespace ledgehound
