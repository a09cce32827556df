#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <utility>
#include <vector>

#include "core/progress.hpp"

namespace ledgehound {

/// Long work on another thread. To drop it is to abandon it, which never waits: the work stops
/// when it next tells its progress.
template <typename Product>
class Job {
public:
    bool done(std::chrono::milliseconds wait = {}) const {
        return result_.wait_for(wait) == std::future_status::ready;
    }
    /// From 0 to 1.
    double share() const { return *share_; }
    /// Once, when it is done. Throws what the work threw.
    Product take() { return result_.get(); }

private:
    friend class Workers;

    /// The thread holds it weakly, and so knows when the job is dropped.
    std::shared_ptr<std::atomic<double>> share_ = std::make_shared<std::atomic<double>>(0);
    std::future<Product> result_;
};

/// Starts jobs, and at its own end waits for their threads. Declare it before the jobs.
class Workers {
public:
    /// `work` is called with an `OnProgress`.
    template <typename Work>
    auto start(Work work) {
        using Product = std::invoke_result_t<Work, OnProgress>;
        Job<Product> job;
        std::packaged_task<Product(OnProgress)> task(std::move(work));
        job.result_ = task.get_future();
        const OnProgress tell = [watched = std::weak_ptr(job.share_)](double share) {
            const auto shown = watched.lock();
            if (!shown) throw std::runtime_error("abandoned");
            *shown = share;
        };
        std::erase_if(threads_, [](const std::future<void>& thread) {
            return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        threads_.push_back(std::async(std::launch::async, [task = std::move(task), tell]() mutable {
            std::exchange(task, {})(tell);  // What it holds is freed here, not by the next caller.
        }));
        return job;
    }

private:
    std::vector<std::future<void>> threads_;
};

}  // namespace ledgehound
