#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "core/progress.hpp"

namespace ledgehound {

/// Calls `work(i)` for each i below `count`, in no particular order, on up to `threads` threads, or
/// on every core if that is zero. Each thread has a copy of `work`, and so of what it captures.
template <typename Work>
void parallel_for(int count, int threads, const OnProgress& progress, const Work& work) {
    std::atomic<int> next = 0;
    std::mutex reporting;
    const auto worker = [&] {
        Work own = work;
        for (int i = next++; i < count; i = next++) {
            if (progress) {
                const std::scoped_lock lock(reporting);
                progress(std::min(next - 1, count) / static_cast<double>(count));
            }
            own(i);
        }
    };
    if (threads == 0) threads = static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::future<void>> others;
    for (int i = 1; i < std::min(count, threads); ++i) {
        others.push_back(std::async(std::launch::async, worker));
    }
    worker();
    for (auto& other : others) other.get();
}

}  // namespace ledgehound
