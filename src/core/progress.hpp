#pragma once

#include <functional>

namespace ledgehound {

/// Told what share of some long work is done, from 0 to 1. Calls may come from any thread, one at
/// a time. It may throw, which abandons the work. An empty one is told nothing.
using OnProgress = std::function<void(double share)>;

/// The progress of a step that takes `whole` from `from` to `to`.
inline OnProgress part_of(const OnProgress& whole, double from, double to) {
    if (!whole) return {};
    return [=](double share) { whole(from + (to - from) * share); };
}

}  // namespace ledgehound
