#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/box.hpp"

class b2DynamicTree;

namespace ledgehound {

/// Finds numbered boxes by place, with Box2D's bounding-volume tree. Queries are thread-safe.
class BoxIndex {
public:
    BoxIndex();
    BoxIndex(BoxIndex&&) noexcept;
    BoxIndex& operator=(BoxIndex&&) noexcept;
    ~BoxIndex();

    void insert(const Box& box, int id);

    /// Those in or slightly outside `region`. They come sorted, so that no result depends on the
    /// shape of the tree.
    std::vector<int> query(const Box& region) const;
    /// Offers the same ids in no particular order, until `wants_more` returns false.
    void offer(const Box& region, const std::function<bool(int id)>& wants_more) const;

private:
    std::unique_ptr<b2DynamicTree> tree_;
    std::vector<int> id_of_proxy_;
};

}  // namespace ledgehound
