#pragma once

#include <set>

#include "nav/route/explain.hpp"
#include "view/overlay/graph_layer.hpp"

namespace ledgehound::overlay {

/// One stretch of a route, as the path of the feet. A whole climb is one, with its first link.
struct Leg {
    std::vector<Vec2> line;
    const Link* link = nullptr;  ///< Null for a walk, a wait on a platform or an unplanned fall.
    bool grounded = true;        ///< It follows a surface that stays put.
};

/// A place where a timed plan stands still, or stands on something that moves.
struct Pause {
    Vec2 at;
    Tick ticks = 0;  ///< That are left of it.
};

/// A route, laid out in the world.
struct Trail {
    std::vector<Leg> legs;
    bool complete = true;
    std::vector<Vec2> timed;  ///< The feet on a timed plan, which comes before the legs.
    std::vector<Pause> pauses;
    std::optional<Vec2> searching;     ///< Where it stands while it looks for a plan.
    std::vector<Rejection> blockages;  ///< Where no timing crosses.
};

Trail trace(const Route& route, Spot from, const Router& router, Tick tick);

/// What is left of the route that `enemy` is following, which may be none. A jump or a timed plan
/// that it is on is given as it will really go.
Trail trail_of(const Enemy& enemy, const World& world);

/// Draws trails, and each link once however many of them share it.
class TrailLayer {
public:
    TrailLayer(Sketch& sketch, const Choices& choices) : sketch_(sketch), choices_(choices) {}

    /// `colour` is for the stretches between links.
    void draw(const Trail& trail, const Role& role, Colour colour);
    void draw(const Rejection& rejection, const Gait& gait, bool nearest);

private:
    void draw_timing(const Trail& trail, const Gait& gait, Colour colour);

    Sketch& sketch_;
    const Choices& choices_;
    std::set<const Link*> drawn_;
    std::set<std::array<double, 4>> walked_;  ///< The ends of the legs between links.
};

}  // namespace ledgehound::overlay
