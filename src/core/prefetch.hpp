#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <tuple>

namespace ledgehound {

inline constexpr std::size_t kCacheLine = 64;

/// Addresses that will probably be read soon. They are never followed, so a stale one does no harm.
template <std::size_t N>
using PrefetchHints = std::array<const void*, N>;

template <std::size_t N, typename... More>
auto extended(const PrefetchHints<N>& hints, const More*... more) {
    return std::apply(
        [&](auto... first) {
            return PrefetchHints<N + sizeof...(More)>{first..., more...};
        },
        hints);
}

// GCC drops a call to a function that does nothing but prefetch, so these are inlined.

template <std::size_t N>
[[gnu::always_inline]] inline void prefetch(const PrefetchHints<N>& hints) {
#pragma GCC unroll 8
    for (const void* address : hints) __builtin_prefetch(address);
}

/// Does nothing the next time, unless the hints have been set again.
template <std::size_t N>
[[gnu::always_inline]] inline void prefetch_once(PrefetchHints<N>& hints) {
    if (!hints.front()) return;
    prefetch(hints);
    hints.front() = nullptr;
}

/// `half` is 0 or 1.
template <typename T>
[[gnu::always_inline]] inline void prefetch_half(const T& object, std::size_t half) {
    constexpr std::size_t kSize = sizeof(T) / 2;
    const std::byte* const start = std::as_bytes(std::span(&object, 1)).data() + half * kSize;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < kSize; i += kCacheLine) __builtin_prefetch(start + i);
}

}  // namespace ledgehound
