#pragma once

#include "sim/character.hpp"

// Whether two things really touch. Every trigger, blow and missile asks here, so that none acts
// through a solid and none is skipped by speed. A `time` is within the probe's tick: 0 is when
// that began, and 1 is now.
namespace ledgehound {

struct TimedPoint {
    Vec2 at;
    double time = 1;
};

/// How far from `from` to `to`, as a fraction, a point first enters a solid. Moving pieces are
/// taken where they are as it passes. A point that starts inside a solid leaves it freely.
std::optional<double> first_solid(Probe& probe, TimedPoint from, TimedPoint to);

/// What can be touched. Its zone may stick through a wall, so its anchor says which side it is on:
///
///     +--------+            The player is in the zone, but every way from there to the anchor
///     | player | zone       enters the floor. An anchor that is itself in a solid is reached
///   ==|========|== floor    only if the way to it goes in where its body sticks out.
///     |   *    | anchor
///     +--------+
struct Touchable {
    Box zone;
    Box body;  ///< What is seen of it.
    Vec2 anchor;

    static Touchable of_character(const Box& box) { return {box, box, box.centre()}; }
    /// Something that stands on the middle of its body's foot.
    static Touchable standing(const Box& zone, const Box& body);
};

/// Whether some point where `source` meets the target's zone at `time` can be reached both from
/// `from` and from the target's anchor. The two boxes must overlap, or nearly.
bool in_contact(Probe& probe, TimedPoint from, const Box& source, const Touchable& target,
                double time = 1);

/// The fractions of `move`, within 0 to 1, during which `box` overlaps `zone`.
Span overlap_fractions(const Box& box, Vec2 move, const Box& zone);

/// The way that a character came in this tick. A teleport or a retry is no part of it.
class BodySweep {
public:
    BodySweep(const Character& character, Probe& probe);

    /// Whether it came within `margin` of `zone`, solids aside. Far quicker than `last_touch`.
    bool came_near(const Box& zone, double margin = 0) const {
        return bounds_.grown(margin).overlaps(zone);
    }
    /// The last time at which it touched `target`.
    std::optional<double> last_touch(const Touchable& target) const;

private:
    Probe& probe_;
    Box end_;
    Vec2 move_;
    Box bounds_;
};

}  // namespace ledgehound
