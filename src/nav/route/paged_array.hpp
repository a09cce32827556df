#pragma once

#include <array>
#include <memory>
#include <vector>

namespace ledgehound {

/// An array that takes memory only where it is written. Surfaces and links are numbered from left
/// to right, so a search that stays local touches few pages, however large the graph.
template <typename T>
class PagedArray {
public:
    explicit PagedArray(T blank) : blank_(blank) {}

    T operator[](std::size_t i) const {
        const std::size_t slot = i / kPage - first_;  // Below the first, this wraps round.
        return slot < pages_.size() && pages_[slot] ? (*pages_[slot])[i % kPage] : blank_;
    }

    void set(std::size_t i, T value) {
        const std::size_t slot = i / kPage - first_;
        std::unique_ptr<Page>& page = slot < pages_.size() ? pages_[slot] : add_slot(i / kPage);
        if (!page) (page = std::make_unique<Page>())->fill(blank_);
        (*page)[i % kPage] = value;
    }

private:
    static constexpr std::size_t kPage = 256;
    using Page = std::array<T, kPage>;

    std::unique_ptr<Page>& add_slot(std::size_t page) {
        if (pages_.empty()) first_ = page;
        for (; page < first_; --first_) pages_.insert(pages_.begin(), nullptr);
        if (page - first_ >= pages_.size()) pages_.resize(page - first_ + 1);
        return pages_[page - first_];
    }

    std::vector<std::unique_ptr<Page>> pages_;  ///< From the first that is written to the last.
    std::size_t first_ = 0;
    T blank_;
};

}  // namespace ledgehound
