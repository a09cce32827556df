#pragma once

#include "nav/repertoire.hpp"
#include "sim/solver/errand.hpp"
#include "sim/solver/guide.hpp"

namespace ledgehound {

/// Plays the last stretch of an errand, which the graph does not know: a link leads from ground to
/// ground, but an exit may hang over a pit, and a lever may be behind an arrow slit.
class Reach {
public:
    /// `start` has the doors and levers as they are before the errand.
    Reach(const Attempt& start, const Errand& errand, const Guide& guide);

    /// Whether a jump from `stand` could do the errand, at some time, if nothing were in the way.
    bool in_range(const SurfaceMap& map, Spot stand) const;

    /// Tries each jump that she knows from where she stands, waiting for what moves or blinks.
    std::optional<Attempt> leap(const Attempt& from) const;

    /// Searches over the buttons themselves. Gives the errand done; failing that, an attempt on
    /// each surface that she came to and that no route leads to. She is hurt only if need be.
    std::vector<Attempt> scramble(const Attempt& from, const Scent& scent) const;

private:
    bool in_range(Vec2 feet) const;
    std::vector<Attempt> moments(const Attempt& from) const;
    std::vector<Attempt> search(const Attempt& from, const Scent& scent, int most_hits) const;
    std::optional<Attempt> try_jumps(const Attempt& from) const;
    std::optional<Attempt> fly(Attempt attempt, Pilot pilot, Spot home) const;
    std::optional<Attempt> conclude(const Attempt& attempt, Spot home) const;
    std::optional<Attempt> strike(Attempt attempt, Button button, int way, Spot home) const;

    Errand errand_;
    Guide guide_;
    const Role& role_;
    Repertoire repertoire_;
    std::vector<bool> levers_;  ///< As the errand should leave them.
};

}  // namespace ledgehound
