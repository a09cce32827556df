#pragma once

#include <deque>

#include "sim/world.hpp"

namespace ledgehound {

/// Plays as an attentive person could: it sees only what is on screen, a fifth of a second late,
/// and cannot take anything back. It knows its own buttons, and how each kind of enemy strikes.
class LatePlayer {
public:
    static constexpr Tick kDelay = kTicksPerSecond / 5;
    /// Half of the closest view.
    static constexpr Vec2 kHalfScreen{13.3, 7.5};

    /// It makes for `goal`; or with none, for the nearest enemy that it can see.
    explicit LatePlayer(std::optional<Vec2> goal = {}) : goal_(goal) {}

    /// Call once before each step.
    Buttons play(const World& world);

private:
    /// An enemy, as it looked.
    struct Figure {
        const Role* role = nullptr;
        Vec2 feet;
        Vec2 velocity;
        std::optional<Action> action;
    };
    struct Frame {
        Body own;
        Tick stunned = 0;
        std::vector<Figure> figures;
        Buttons pressed;  ///< By this player, on that tick.
    };
    /// Some buttons for a moment, and then only `way`.
    struct Response {
        int way = 0;
        Tick jump = kNever;
        Tick dash = kNever;

        Buttons at(Tick tick) const;
    };

    static Frame look(const World& world);
    Body reckon(const World& world) const;
    int wanted_way(const Body& body, const Role& role) const;
    double cost_of(const Response& response, const Body& body, const World& world) const;
    Buttons cut(const Body& body, const Role& role, Buttons moving) const;

    std::optional<Vec2> goal_;
    std::deque<Frame> frames_;  ///< The oldest is all that it has seen.
    Response response_;
    Tick responded_ = 0;
};

}  // namespace ledgehound
