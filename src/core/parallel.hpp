#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace ledgehound {

/// Calls `work(i)` for each i below `count`, in no particular order, on every core.
template <typename Work>
void parallel_for(int count, Work work) {
    std::atomic<int> next = 0;
    const auto worker = [&] {
        for (int i = next++; i < count; i = next++) work(i);
    };
    const int threads = std::min(count, static_cast<int>(std::thread::hardware_concurrency()));
    std::vector<std::future<void>> others;
    for (int i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, worker));
    worker();
    for (auto& other : others) other.get();
}

}  // namespace ledgehound
