#pragma once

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

    /// Replaces `ids` with those in or slightly outside `region`. They come sorted, so that no
    /// result depends on the shape of the tree.
    void query(const Box& region, std::vector<int>& ids) const;
    std::vector<int> query(const Box& region) const;

private:
    std::unique_ptr<b2DynamicTree> tree_;
    std::vector<int> id_of_proxy_;
};

}  // namespace ledgehound
