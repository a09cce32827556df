#pragma once

#include "movement/gait.hpp"
#include "nav/graph/surface.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// A straight stretch along which a body's feet can rest, with room for the rest of it.
struct Foothold {
    Vec2 left;
    Vec2 right;
    bool one_way = false;
    std::vector<int> blockers;

    Span span() const { return {left.x, right.x}; }
    Box bounds() const { return Box::spanning(left, right); }
    Vec2 end(int side) const { return side < 0 ? left : right; }
    double y_at(double x) const { return lerp(left, right, (x - left.x) / (right.x - left.x)).y; }
    Foothold part(Span x) const {
        return {{x.low, y_at(x.low)}, {x.high, y_at(x.high)}, one_way, blockers};
    }
};

/// The fractions of `move` at which `box` is clear of solids, and well clear of spikes.
Spans clear_fractions(const Box& box, Vec2 move, Probe& probe);

/// The footholds on one mechanism, or on all that is `kFixed`. They meet only at their ends.
std::vector<Foothold> find_footholds(const Terrain& terrain, const Gait& gait, int mechanism);

}  // namespace ledgehound
