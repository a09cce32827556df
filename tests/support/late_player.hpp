#pragma once

#include <deque>

#include "sim/world.hpp"

namespace ledgehound {

/// Plays as an attentive person could: it sees only what is on screen, a fifth of a second late,
/// and cannot take anything back. It knows the level's ground, its own buttons, and how each kind
/// of enemy strikes.
class LatePlayer {
public:
    static constexpr Tick kDelay = kTicksPerSecond / 5;
    /// Half of the closest view.
    static constexpr Vec2 kHalfScreen{13.3, 7.5};

    struct Errand {
        std::optional<Vec2> place;
        /// In place of going there, it fights the nearest enemy that it can see, or only a boss.
        bool fights = false;
        bool boss_only = false;
        std::optional<std::size_t> lever;  ///< To strike. It spares the others.
        bool rushes = false;               ///< It keeps to its route, whatever threatens.
        bool hesitates = false;            ///< It holds nothing, if it is on firm ground.
    };

    /// Call once before each step.
    Buttons play(const World& world, const Errand& errand);

private:
    /// An enemy, as it looked.
    struct Figure {
        const Role* role = nullptr;
        Vec2 feet;
        Vec2 velocity;
        std::optional<Action> action;
        int shield = 0;  ///< The way that one faces, if it is up.
        bool boss = false;

        Box box_after(Tick ticks) const {
            return role->gait.box(feet + Vec2{velocity.x * to_seconds(ticks), 0});
        }
    };
    struct Frame {
        Body own;
        Tick stunned = 0;
        std::vector<Figure> figures;
        std::vector<Missile> missiles;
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
    const Frame& seen() const { return frames_.front(); }
    Body reckon(const World& world) const;
    const Figure* choose_foe(const Body& body, const Errand& errand) const;
    bool is_threatened(const Body& body) const;
    double danger_at(const Body& body, const Role& own, Tick tick) const;
    /// Of playing on by `buttons(body, probe, tick)`.
    template <typename Play>
    double cost_of(Play buttons, const Body& body, const World& world, const Figure* foe) const;
    void respond(const Body& body, const World& world, const Figure* foe, int wanted,
                 const std::optional<Goal>& goal);
    Buttons cut(const Body& body, const World& world, Buttons moving, const Errand& errand) const;

    std::deque<Frame> frames_;  ///< The oldest is all that it has seen.
    Follower follower_;
    const Role* role_ = nullptr;
    std::optional<Response> response_;  ///< In place of the follower.
    Tick responded_ = 0;
};

}  // namespace ledgehound
