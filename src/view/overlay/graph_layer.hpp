#pragma once

#include "sim/world.hpp"
#include "view/overlay/sketch.hpp"

namespace ledgehound {
class NoiseRings;
}

namespace ledgehound::overlay {

/// What every layer draws from.
struct Instant {
    const World& world;
    const Choices& choices;
    double alpha = 1;  ///< How far it is from the tick before to this one.
    const NoiseRings* noises = nullptr;

    Vec2 feet(const Character& character) const {
        return lerp(character.previous, character.body.position, alpha);
    }
};

/// Draws one graph's surfaces and arcs, at a cost that depends only on what is in view.
class GraphLayer {
public:
    /// `router` must outlive it, and have observed the world that is drawn.
    explicit GraphLayer(const Router& router);

    /// How many links there are of each kind. Those taken on foot have no arc, and do not count.
    const std::array<int, kLinkKindNames.size()>& counts() const { return counts_; }
    /// The links that are switched on and pass through `region`.
    std::vector<int> links_in(const Box& region, const Choices& choices) const;
    /// The nearest within `reach` of `point`, or `kNoLink`.
    int link_at(Vec2 point, double reach, const Choices& choices) const;

    /// The more arcs there are in view, the fainter each is. `strength` scales them all.
    void draw(Sketch& sketch, const Instant& now, double strength) const;
    /// Brings out the arc at `point`, or else the links that leave the surface there.
    void draw_focus(Sketch& sketch, const Instant& now, Vec2 point) const;

private:
    void draw_arcs(Sketch& sketch, const Instant& now, double strength) const;
    void draw_climbs(Sketch& sketch, const Instant& now, double strength) const;
    void draw_surface(Sketch& sketch, const Instant& now, int id, const Pen& pen) const;
    void draw_link(Sketch& sketch, int id, double width, double opacity) const;
    void name_link(Sketch& sketch, int id, Rank rank) const;
    void focus_on_surface(Sketch& sketch, const Instant& now, int surface, Vec2 point) const;
    void focus_on_link(Sketch& sketch, const Instant& now, int id, Vec2 point) const;
    const Link& link(int id) const { return router_->graph().links()[id]; }
    Pen pen_of(int id) const;

    const Router* router_;
    std::vector<std::vector<Vec2>> arcs_;  ///< By link, with only the points that show.
    BoxIndex index_;
    BoxIndex climbs_;  ///< The links from a hold to what is next to it, one for both ways.
    std::array<int, kLinkKindNames.size()> counts_{};
};

inline std::string_view name_of(LinkKind kind) {
    return kLinkKindNames[static_cast<std::size_t>(kind)];
}

/// Whether it keeps to a ladder or a wall, where many short links make one line.
inline bool is_climb(const Link& link) {
    return link.kind == LinkKind::Ladder || link.kind == LinkKind::Crawl;
}

/// For a ride: ghosts of its platforms, where they are as the jump leaves and meets them.
void draw_rendezvous(Sketch& sketch, const Link& link, const SurfaceMap& map);

/// To one decimal place, as "1.5 s".
std::string seconds_text(Tick ticks);

}  // namespace ledgehound::overlay
