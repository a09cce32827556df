#pragma once

#include <malloc.h>

#include <cstddef>

namespace ledgehound {

/// Bytes allocated now, on all threads. Zero under a sanitizer, which has a heap of its own.
inline std::size_t heap_in_use() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

}  // namespace ledgehound
