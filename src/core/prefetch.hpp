#pragma once

#include <array>
#include <cstddef>

namespace ledgehound {

inline constexpr std::size_t kCacheLine = 64;

/// Addresses that will probably be read soon. They are never followed, so a stale one does no harm.
template <std::size_t N>
using PrefetchHints = std::array<const void*, N>;

/// GCC drops a call to a function that does nothing but prefetch, so such functions are inlined.
template <std::size_t N>
[[gnu::always_inline]] inline void prefetch(const PrefetchHints<N>& hints) {
#pragma GCC unroll 8
    for (const void* address : hints) __builtin_prefetch(address);
}

}  // namespace ledgehound
