#pragma once

#include "nav/timed/corridor.hpp"
#include "nav/traversal/traversal.hpp"

namespace ledgehound {

/// A body standing on a surface at a tick: a node of the search in place and time.
struct TimedState {
    Body body;
    Tick tick = 0;
    Spot spot;
    /// The shelter that it is in and can stop in, if any.
    std::optional<Span> shelter;
    /// It has got here by waiting in that shelter, so what needs no timing has been tried already.
    bool waited = false;
    /// A tick later it would lose its footing, or come to harm.
    bool last_moment = false;
    int stage = 0;   ///< Off the corridor, the one that it left,
    int detour = 0;  ///< and how many surfaces ago.
    /// When it got to the corridor's finish. From then on it need only stay alive.
    Tick arrival = kNever;

    bool escaping() const { return arrival != kNever; }
};

/// An edge of that search. With neither a traversal nor a place to walk to, it is a wait.
struct TimedMove {
    Spot to;         ///< Where it is expected to end,
    Tick ticks = 0;  ///< and how soon.
    std::optional<double> walk_to;
    std::optional<Traversal> traversal;

    bool is_wait() const { return !walk_to && !traversal; }
};

/// How finely the search divides time. The place is divided to match.
struct Resolution {
    Tick stride = 0;          ///< The length of a wait or a walk.
    bool every_jump = false;  ///< Whether free jumps include short ones, air jumps and dashes.
};

/// The moves that are open to a body, and what comes of each on the real controller.
class TimedMoves {
public:
    TimedMoves(const Graph& graph, const Corridor& corridor, Resolution resolution)
        : graph_(graph), map_(graph.surfaces()), corridor_(corridor), resolution_(resolution) {}

    /// How far a stride goes at a run, in tiles.
    double stride_length() const;

    /// Waiting, walking, links, and long jumps onward.
    std::vector<TimedMove> ordinary(const TimedState& state) const;
    /// Free jumps, which are dear, and so tried only near where an ordinary move went wrong.
    std::vector<TimedMove> jumps(const TimedState& state) const;

    struct Result {
        Harm harm = Harm::None;
        /// It was stopped, pushed or swept off its feet.
        bool hindered = false;
        Tick safe_ticks = 0;  ///< Of a wait or a walk: for how long it stood unharmed.
    };
    /// `predictor` must be at `state`.
    Result make(const TimedMove& move, const TimedState& state, MovePredictor& predictor) const;

private:
    /// Each returns whether it found anything that needs timing, whether or not it can start now.
    bool add_walks(const TimedState& state, std::vector<TimedMove>& moves) const;
    bool add_links(const TimedState& state, std::vector<TimedMove>& moves) const;
    bool add_long_jumps(const TimedState& state, std::vector<TimedMove>& moves) const;
    std::optional<TimedMove> long_jump(const TimedState& state, double takeoff,
                                       const Corridor::Stage& to) const;

    const Graph& graph_;
    const SurfaceMap& map_;
    const Corridor& corridor_;
    Resolution resolution_;
};

}  // namespace ledgehound
