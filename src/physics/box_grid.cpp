#include "physics/box_grid.hpp"

#include <bit>
#include <numeric>

namespace ledgehound {
namespace {

/// Boxes are grown by this, which is far more than their rounding to floats.
constexpr double kPadding = 0.1;
/// A cell lists boxes from a little farther than their padding, for the same reason.
constexpr double kListingMargin = 1.5 * kPadding;
/// Room for the answer to most queries, so that the list seldom grows.
constexpr std::size_t kUsualResults = 32;
/// With cells this many reaches wide, every other cell is enough to cover a large region.
constexpr double kCellSize = 4.0 / 3;
/// Cells are made larger until the entries fit in this many for each box, and this many more.
constexpr std::size_t kEntriesEach = 32;
constexpr std::size_t kSpareEntries = 500'000;

}  // namespace

BoxGrid::BoxGrid(const std::vector<Box>& boxes, double reach) {
    std::size_t needed = lay_out(boxes, reach);
    while (needed > kEntriesEach * boxes.size() + kSpareEntries)
        needed = lay_out(boxes, 2 * reach_);
    const auto cells = static_cast<std::size_t>(last_.x + 1) * stride_;
    mask_ = std::bit_ceil(std::min(cells, 2 * needed)) - 1;

    const auto for_each_listing = [&](auto list) {
        std::vector<int> newest(mask_ + 1, -1);  // Two cells of one box may share a bucket.
        for (int id = 0; id < std::ssize(boxes); ++id) {
            const auto [first, last] = cells_listing(boxes[id]);
            for (Cell cell = first; cell.column <= last.column; ++cell.column) {
                for (cell.row = first.row; cell.row <= last.row; ++cell.row) {
                    const std::size_t bucket = bucket_of(cell);
                    if (newest[bucket] != id) list(bucket, id);
                    newest[bucket] = id;
                }
            }
        }
    };
    for (const Box& box : boxes) all_.emplace_back(box.grown(kPadding), std::ssize(all_));
    starts_.resize(mask_ + 2);
    for_each_listing([&](std::size_t bucket, int /*id*/) { ++starts_[bucket + 1]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    std::vector<std::uint32_t> ends = starts_;
    for_each_listing([&](std::size_t bucket, int id) { entries_[ends[bucket]++] = all_[id]; });
}

std::size_t BoxGrid::lay_out(const std::vector<Box>& boxes, double reach) {
    Box extent = kNowhere;
    for (const Box& box : boxes) extent = extent.joined(box);
    extent = (extent == kNowhere ? Box{} : extent).grown(2 * reach);
    reach_ = reach;
    cells_per_tile_ = 1 / (reach * kCellSize);
    origin_ = extent.min;
    last_ = extent.size() * cells_per_tile_;
    stride_ = (static_cast<std::int64_t>(last_.y) + 1) | 1;

    std::size_t needed = 0;
    for (const Box& box : boxes) {
        const auto [first, last] = cells_listing(box);
        needed += (last.column - first.column + 1) * (last.row - first.row + 1);
    }
    return needed;
}

std::pair<BoxGrid::Cell, BoxGrid::Cell> BoxGrid::cells_listing(const Box& box) const {
    if (box == kNowhere) return {{0, 0}, {-1, -1}};
    const Box around = box.grown(reach_ + kListingMargin);
    return {cell_at(around.min), cell_at(around.max)};
}

Box BoxGrid::room_around(const Box& region) const {
    if (all_.empty()) return kEverywhere;
    const Cell cell = cell_at(region.centre());
    const double size = reach_ * kCellSize;
    const Vec2 place{static_cast<double>(cell.column), static_cast<double>(cell.row)};
    Box room = Box{{}, {size, size}}.moved(origin_ + place * size).grown(reach_);
    // Nothing lies beyond the outermost cells.
    if (place.y == 0) room.min.y = kEverywhere.min.y;
    if (place.y + 1 > last_.y) room.max.y = kEverywhere.max.y;
    if (place.x == 0) room.min.x = kEverywhere.min.x;
    if (place.x + 1 > last_.x) room.max.x = kEverywhere.max.x;
    // Each box is shut out from the side on which it is farthest from the region.
    for (const Entry& entry : listed(cell)) {
        const Box gaps{region.min - Vec2{entry.right, entry.bottom},
                       Vec2{entry.left, entry.top} - region.max};
        const double widest = std::max({gaps.min.x, gaps.min.y, gaps.max.x, gaps.max.y});
        if (widest <= 0) return kNowhere;
        if (widest == gaps.min.x) {
            room.min.x = std::max<double>(room.min.x, entry.right);
        } else if (widest == gaps.max.x) {
            room.max.x = std::min<double>(room.max.x, entry.left);
        } else if (widest == gaps.min.y) {
            room.min.y = std::max<double>(room.min.y, entry.bottom);
        } else {
            room.max.y = std::min<double>(room.max.y, entry.top);
        }
    }
    return room;
}

std::vector<int> BoxGrid::query(const Box& region) const {
    std::vector<int> ids;
    const Entry asked(region, 0);
    const auto collect = [&](std::span<const Entry> entries) {
        for (const Entry& entry : entries) {
            if (!entry.overlaps(asked)) continue;
            if (ids.empty()) ids.reserve(kUsualResults);
            ids.push_back(entry.id);
        }
    };
    const Cell first = cell_at(region.min);
    const Cell last = cell_at(region.max);
    if ((last.column - first.column + 1) * (last.row - first.row + 1) > std::ssize(all_)) {
        collect(all_);
        return ids;
    }
    // Each cell also covers the near half of its neighbours, which are skipped.
    for (std::int64_t column = first.column; column <= last.column + 1; column += 2) {
        for (std::int64_t row = first.row; row <= last.row + 1; row += 2) {
            collect(listed({std::min(column, last.column), std::min(row, last.row)}));
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

}  // namespace ledgehound
