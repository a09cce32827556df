#pragma once

#include "ai/think_budget.hpp"
#include "movement/body.hpp"
#include "movement/gait.hpp"
#include "nav/baker.hpp"
#include "nav/route/router.hpp"
#include "nav/timed/reservations.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// An archetype on one terrain: its settings, and its graph, which is baked on first need.
class Role {
public:
    /// Roles that move alike share one router, and so one graph. It is empty until that is baked.
    using SharedRouter = std::shared_ptr<std::optional<Router>>;

    Role(Archetype settings, const Terrain& terrain, SharedRouter router = nullptr);

    /// Bakes the graph now, unless that is done.
    void bake(const BakeOptions& options = {}) const;
    Router& router() const {
        if (!baked()) bake();
        return **router_;
    }
    bool baked() const { return router_->has_value(); }
    const SharedRouter& shared_router() const { return router_; }

    const Archetype archetype;
    const Gait gait;

private:
    const Terrain* terrain_;
    SharedRouter router_;
};

/// A character as its own mind knows it. The body is read-only: a mind has only buttons.
struct Agent {
    const Role& role;
    const Body& body;
    Probe& probe;                   ///< The terrain at the tick that `body` was last stepped into.
    ThinkBudget* budget = nullptr;  ///< Null for one that may think for as long as it likes.
    Reservations* reservations = nullptr;  ///< Null for one that has the level to itself.
    int id = 0;                            ///< What it reserves under.

    const Gait& gait() const { return role.gait; }
    const Archetype& archetype() const { return role.archetype; }
    const SurfaceMap& map() const { return role.router().surfaces(); }
    Tick now() const { return probe.tick(); }
    /// None while it is in the air.
    Spot spot() const { return map().locate(body, now()); }
    /// Its role's router, brought up to date with the doors and the ground.
    Router& router() const {
        Router& shared = role.router();
        shared.observe(*probe.switches(), now());
        return shared;
    }
};

/// Whom the enemies are after.
struct Quarry {
    Vec2 feet;
    Box box;
    bool grounded = true;  ///< Or at rest on a ladder, a wall or a ceiling.
    bool alive = true;
    bool attackable = true;  ///< False for the still target of a `chase` case.
    bool on_wall = false;    ///< Sliding down a wall, or jumping from one.
    bool hidden = false;
    Vec2 velocity;
    Tick invulnerable = 0;  ///< For how long blows would be wasted.
    double range = 0;       ///< Of its missile.
};

}  // namespace ledgehound
