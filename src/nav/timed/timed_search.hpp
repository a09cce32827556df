#pragma once

#include <memory>
#include <queue>
#include <unordered_set>

#include "nav/timed/reservations.hpp"
#include "nav/timed/timed_moves.hpp"

namespace ledgehound {

/// Where a corridor cannot be crossed at any time, and why.
struct Blockage {
    int link = kNoLink;  ///< To close; or else,
    Spot cut;            ///< where to cut a floor.
    Vec2 at;             ///< The farthest that the body got.
    std::string_view reason;
};

/// A best-first search in place and time, over waiting, walking and links on the real controller,
/// after safe interval path planning (Phillips and Likhachev, 2011). A place in a shelter is safe
/// from now on, so it is visited once. An exposed one is visited once a stride.
///
/// It has two goals in turn. It *travels* to the corridor's finish. Then, unless that is a shelter,
/// it *escapes*: it stays as long as it can, and ends in a shelter or alive after `survive_for`.
///
/// It runs in slices, and is a value, so it can be copied with a world.
class TimedSearch {
public:
    enum class Status { Searching, Found, Failed };

    /// Where the body stands after one of its moves.
    struct Stop {
        Tick tick = 0;
        Vec2 position;
    };
    struct Solution {
        Inputs inputs;
        std::vector<Stop> stops;  ///< In order, from the root to the end.
        /// When it is at the finish.
        Tick arrival = 0;
        /// It ends alive but exposed.
        bool open_ended = false;
    };

    /// With an empty corridor, it only escapes. `body` is on `spot` at `tick`.
    TimedSearch(const Graph& graph, Corridor corridor, const Body& body, Spot spot, Tick tick,
                const Switches& switches, Tick survive_for);

    /// Goes on for about `allowance`, in the units of `Probe::take_effort`. Returns what it used.
    int advance(int allowance, Claimant claimant);

    Status status() const { return status_; }
    const Corridor& corridor() const { return corridor_; }
    Solution solution() const;
    /// The last tick of the solution.
    Tick end() const;
    Blockage blockage() const;

private:
    /// Offers own their nodes, and nodes their parents. So a branch is freed once it is a dead end,
    /// and copies of the search share the rest.
    struct Node;
    using NodePtr = std::shared_ptr<const Node>;

    enum class MoveSet { Ordinary, Jumps };

    /// Partial expansion: most moves never come up, so only the best untried one of a node's set is
    /// queued, by its rank. It is worked out again when its turn comes.
    struct Offer {
        double priority = 0;
        int order = 0;
        NodePtr node;
        MoveSet set = MoveSet::Ordinary;
        int rank = 0;
        std::optional<Tick> cut_to;  ///< For a second, shorter try at a move that went wrong.

        bool operator<(const Offer& other) const {
            return std::tie(other.priority, other.order) < std::tie(priority, order);
        }
    };

    TimedMoves moves() const;
    void begin_pass();
    /// Greater for a state that is farther along the corridor.
    std::tuple<bool, int, double> progress(const TimedState& state) const;
    void add(const std::shared_ptr<Node>& node);
    bool at_finish(const TimedState& state) const;
    std::uint64_t key_of(const TimedState& state) const;
    double priority_of(const TimedMove& move, const Node& from) const;
    /// Best first, each with its priority.
    std::vector<std::pair<double, TimedMove>> ranked(const Node& from, MoveSet set) const;
    void offer(const NodePtr& node, MoveSet set);
    void offer_jumps(const NodePtr& node);
    void offer_ways_round(const Offer& failed, TimedMove move, Tick safe_ticks);
    /// The move that is offered. The next of its set takes its place in the queue.
    TimedMove accept(const Offer& taken);
    void take(const Offer& taken, Switches& switches, Probe& probe, Claimant claimant);

    const Graph* graph_;
    Corridor corridor_;
    TimedState root_;
    std::shared_ptr<const Switches> switches_;  ///< At the root.
    Tick survive_for_;
    Tick horizon_ = 0;

    Status status_ = Status::Searching;
    std::size_t pass_ = 0;
    int effort_ = 0;  ///< Of this pass.
    int offers_ = 0;
    std::priority_queue<Offer> open_;
    std::unordered_set<std::uint64_t> visited_;
    std::vector<bool> jumps_offered_;  ///< By node.
    NodePtr found_;
    TimedState farthest_;                  ///< In any pass.
    std::array<int, kHarmKinds> harms_{};  ///< By `Harm`: how moves have failed.
};

}  // namespace ledgehound
