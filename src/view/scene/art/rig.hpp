#pragma once

#include "level/pack_assets.hpp"
#include "view/scene/art/drawing.hpp"
#include "view/scene/stance.hpp"

namespace ledgehound {

/// Cloth or hair that trails behind a bone.
struct Streamer {
    Vec2 at;
    double length = 0;
    Vec2 width;        ///< At its root and at its end.
    double angle = 0;  ///< At rest, in radians clockwise from straight down.
    Colour colour;
};

/// Where something that is held goes while the hands are climbing.
struct Sling {
    int bone = 0;
    Frame frame;  ///< Within that bone's.
};

struct Bone {
    std::string name;
    int parent = -1;  ///< None for the root, which hangs from the feet.
    Vec2 at;          ///< Its joint, from its parent's.
    Drawing drawing;
    std::vector<Streamer> streamers;
    std::optional<Vec2> sole;  ///< A point that may rest on the ground.
    std::optional<Vec2> tip;   ///< Where a weapon glints.
    std::optional<Sling> sling;
    bool leg = false;  ///< Keeps running while the rest of the body attacks.
    bool aims = false;
    bool drops = false;  ///< Falls off at death.
};

/// The numbers that pose a rig. These come first, and then an angle in degrees for each bone.
enum Channel : std::size_t { kShiftX, kShiftY, kStretch, kAloft, kFirstBone };

/// For each channel, evenly spaced keys. A channel with none keeps its value from `Stance::Idle`.
using Clip = std::vector<std::vector<double>>;

/// A jointed character, facing right with its feet at the origin. docs/rigs.md has the format.
struct Rig {
    Vec2 size;                   ///< Of the body that it was drawn for.
    double stride = 1;           ///< Tiles covered by one cycle of its run.
    Colour accent;               ///< Of its sparks and missiles.
    std::optional<Colour> silk;  ///< Of the line that it drops from a ceiling on.
    std::vector<Bone> bones;     ///< From back to front.
    std::array<Clip, kStanceNames.size()> clips;

    const Clip& clip(Stance stance) const { return clips[static_cast<std::size_t>(stance)]; }
};

/// Throws `BadFile`. Warnings stay in the document.
Rig read_rig(Document& document);

/// From the pack, or else assets/rigs. An unknown look warns once and gives the grunt's.
const Rig& rig_named(std::string_view look, const PackAssetsPtr& pack = {});
/// Its look, in its tint.
const Rig& rig_of(const Archetype& archetype);
std::vector<std::string> rig_names(const PackAssetsPtr& pack = {});

}  // namespace ledgehound
