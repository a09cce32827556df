#pragma once

#include <map>
#include <set>

#include "analysis/solver/objective.hpp"
#include "core/progress.hpp"

namespace ledgehound {

/// Proves what the player can get to by playing there with the solver, with no enemies about. Each
/// run also proves the ground, levers, pickups and checkpoints on its way, so few are needed.
///
/// Each question comes with an estimate, `likely`. An unlikely thing gets only a short search.
/// Since a search that fails is slow, after several the estimate is taken for the answer.
class Explorer {
public:
    /// `pause` is called before each search, and may throw to abandon the work.
    Explorer(const std::shared_ptr<const Stage>& stage, std::function<void()> pause);

    /// Whether the level can be won from its start.
    bool wins() const { return wins_; }
    /// The surfaces stood on during that win. It may take what the graph does not know, such as a
    /// run across spikes.
    std::vector<int> winning_ground() const;
    /// The surfaces that a route is known to lead to, with the levers as some run had them.
    std::vector<int> proven_ground() const;

    using Estimate = std::function<bool()>;
    bool can_throw(std::size_t lever, const Estimate& likely);
    /// `obstacles` are those that may be in the way of a jump straight up to it.
    bool can_take(std::size_t pickup, Probe& obstacles, const Estimate& likely);
    bool can_touch(std::size_t checkpoint, const Estimate& likely);
    /// Whether the level can be won after a death, with this as the last checkpoint.
    bool wins_from(std::size_t checkpoint);

private:
    /// A moment of some run from which other searches can start, and the ground open from there.
    struct Base {
        Attempt attempt;
        std::vector<bool> ground;
    };

    bool search(const Objective& objective, const Attempt::Test& achieved, const Estimate& likely);
    const Base* nearest_base(Vec2 point) const;
    bool under_a_jump(Vec2 point, Probe& obstacles) const;
    /// Plays `inputs` on from `attempt`, and notes all that they prove.
    void learn(Attempt attempt, const Inputs& inputs);
    void add_base(const Attempt& attempt);

    Attempt start_;
    std::function<void()> pause_;
    double rise_;
    bool wins_ = false;
    int failures_ = 0;
    std::vector<Base> bases_;
    std::vector<bool> ground_;
    std::vector<bool> thrown_;
    std::vector<bool> taken_;
    std::map<std::size_t, World> retries_;  ///< By checkpoint.
    /// The winning run's surfaces, by `Attempt::progress`.
    std::map<std::vector<bool>, std::set<int>> winning_;
};

}  // namespace ledgehound
