#pragma once

#include "core/job.hpp"
#include "view/overlay/graph_layer.hpp"

namespace ledgehound::overlay {

/// The graphs that have been asked for, ready to draw. Baking and indexing one can take seconds,
/// so it is done on another thread, one at a time.
class GraphCache {
public:
    /// Null until it is ready, and till then the role's graph must be left alone.
    const GraphLayer* find(const Role& role) {
        constexpr std::size_t kQuickLinks = 2000;
        const bool in_hand = job_ && awaited_ == &role;
        if (!in_hand && role.baked() && role.router().graph().links().size() <= kQuickLinks)
            layers_.try_emplace(&role, role.router());
        // The first frame waits a little, so that a quick bake shows no gap.
        std::chrono::milliseconds wait(0);
        if (!layers_.contains(&role) && !job_) {
            wait = std::chrono::milliseconds(25);
            awaited_ = &role;
            job_ = workers_.start([&role](const OnProgress& progress) {
                role.bake({progress});
                return GraphLayer(role.router());
            });
        }
        if (job_ && job_->done(wait)) {
            layers_.emplace(awaited_, job_->take());
            job_.reset();
        }
        const auto found = layers_.find(&role);
        return found == layers_.end() ? nullptr : &found->second;
    }

    /// Of the one in hand, from 0 to 1.
    double progress() const { return job_ ? job_->share() : 0; }

private:
    std::map<const Role*, GraphLayer> layers_;
    const Role* awaited_ = nullptr;
    Workers workers_;
    std::optional<Job<GraphLayer>> job_;
};

}  // namespace ledgehound::overlay
