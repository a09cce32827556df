#include "physics/box_index.hpp"

#include <box2d/b2_dynamic_tree.h>

namespace ledgehound {
namespace {

// Box2D pads what it stores by 0.1, far more than rounding to float loses within the level limits.
b2AABB to_aabb(const Box& box) {
    return {{static_cast<float>(box.min.x), static_cast<float>(box.min.y)},
            {static_cast<float>(box.max.x), static_cast<float>(box.max.y)}};
}

struct Collector {
    const std::vector<int>& id_of_proxy;
    const std::function<bool(int)>& wants_more;

    bool QueryCallback(int proxy) {  // NOLINT(readability-identifier-naming): Box2D calls it.
        return wants_more(id_of_proxy[proxy]);
    }
};

}  // namespace

BoxIndex::BoxIndex() : tree_(std::make_unique<b2DynamicTree>()) {}
BoxIndex::BoxIndex(BoxIndex&&) noexcept = default;
BoxIndex& BoxIndex::operator=(BoxIndex&&) noexcept = default;
BoxIndex::~BoxIndex() = default;

void BoxIndex::insert(const Box& box, int id) {
    const auto proxy = static_cast<std::size_t>(tree_->CreateProxy(to_aabb(box), nullptr));
    id_of_proxy_.resize(std::max(id_of_proxy_.size(), proxy + 1));
    id_of_proxy_[proxy] = id;
}

void BoxIndex::offer(const Box& region, const std::function<bool(int id)>& wants_more) const {
    if (id_of_proxy_.empty()) return;
    Collector collector{id_of_proxy_, wants_more};
    tree_->Query(&collector, to_aabb(region));
}

std::vector<int> BoxIndex::query(const Box& region) const {
    std::vector<int> ids;
    offer(region, [&](int id) {
        ids.push_back(id);
        return true;
    });
    std::ranges::sort(ids);
    return ids;
}

}  // namespace ledgehound
