#pragma once

#include <unordered_map>

#include "view/scene/ground/mechanism_body.hpp"
#include "view/scene/ground/treads.hpp"

namespace ledgehound {

/// Lifts, spinners, springs, conveyors, and ground that blinks, crumbles or opens.
class Machinery {
public:
    explicit Machinery(const Terrain& terrain);

    void paint(const Moment& moment);
    /// After the fixed ground, since a spring or a conveyor may be sunk in a floor.
    static void paint_treads(const Moment& moment, const Treads& treads);
    /// The emblem that a door shares with its levers. Each has its own shape and colour.
    void paint_sigil(Painter& painter, std::string_view door, Vec2 at) const;
    /// That of its first door's sigil, which the locks that it fits have too.
    Colour key_colour(const Pickup& key) const;
    /// The middle of every door of this name.
    std::span<const Vec2> doors(std::string_view name) const;

private:
    struct Doors {
        int sigil = 0;
        std::vector<Vec2> middles;
    };

    void paint_one(const Moment& moment, int id);
    void paint_door_emblems(const Moment& moment, const std::string& door) const;
    const Painter& body(const Moment& moment, int id);

    std::map<std::string, Doors, std::less<>> doors_;
    double scale_ = 0;
    std::unordered_map<int, Painter> bodies_;  ///< In pixels from each one's hub.
};

}  // namespace ledgehound
