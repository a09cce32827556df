#pragma once

#include <map>

#include "movement/body.hpp"
#include "physics/switches.hpp"
#include "physics/terrain.hpp"

namespace ledgehound {

/// A body first stands on a piece, and so sets it crumbling.
struct Crack {
    int mechanism = kFixed;
    Tick tick = 0;
};

/// When the plans of a world's enemies will crack crumbling ground. A later plan may cross with an
/// earlier one or after the ground is back, but never takes the ground from under it.
class Reservations {
public:
    /// In place of what `owner` had reserved.
    void reserve(int owner, const std::vector<Crack>& cracks);
    /// Forgets what is past, which `Switches` knows for a fact.
    void expire(Tick now);

    /// Whether `owner` may stand on a piece at `at`. `cracks` is whether that would set it
    /// crumbling, but for the others.
    bool allows(int owner, Crack at, bool cracks, const Crumble& crumble) const;

private:
    struct Claim {
        int owner = 0;
        Tick tick = 0;
    };

    std::multimap<int, Claim> claims_;  ///< By mechanism.
};

/// Whose plan it is, among whom. With no reservations it has the level to itself.
struct Claimant {
    const Reservations* reservations = nullptr;
    int id = 0;
};

/// Cracks the ground under a predicted body, as the world will: a `MovePredictor::after_step`.
struct CrumbleModel {
    const Terrain& terrain;
    Switches& switches;
    Claimant claimant;
    std::vector<Crack> cracks;

    bool operator()(const Body& body, Tick tick);
};

}  // namespace ledgehound
