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
    PagedArray(std::size_t size, T blank) : pages_(size / kPage + 1), blank_(blank) {}

    T operator[](std::size_t i) const {
        const std::unique_ptr<Page>& page = pages_[i / kPage];
        return page ? (*page)[i % kPage] : blank_;
    }

    void set(std::size_t i, T value) {
        std::unique_ptr<Page>& page = pages_[i / kPage];
        if (!page) (page = std::make_unique<Page>())->fill(blank_);
        (*page)[i % kPage] = value;
    }

private:
    static constexpr std::size_t kPage = 512;
    using Page = std::array<T, kPage>;

    std::vector<std::unique_ptr<Page>> pages_;
    T blank_;
};

}  // namespace ledgehound
