#pragma once

#include <map>

#include "view/draw/camera.hpp"
#include "view/scene/art/theme.hpp"
#include "view/scene/ground/patch.hpp"

namespace ledgehound {

/// The fixed terrain, painted in square chunks as they come into view and kept while they are
/// near it, so a frame costs the same in a level of any size.
class Ground {
public:
    Ground(const Terrain& terrain, const Theme& theme)
        : terrain_(&terrain), theme_(&theme), cutter_(terrain), ladders_(terrain.ladders(), 1) {}

    /// Call first, each frame.
    void prepare(const Camera& camera, double dimming);
    /// Scenery, ladders and spikes, which go behind the level's furniture.
    void draw_scenery(sf::RenderTarget& target, const Camera& camera) const;
    void draw_solids(sf::RenderTarget& target, const Camera& camera) const;

private:
    /// Each is drawn for all chunks before the next, since details overhang their chunk.
    enum Pass { kScenery, kFill, kStones, kSurface, kPasses };
    using Chunk = std::array<Painter, kPasses>;

    Chunk paint_chunk(const Box& cell);
    Box cell_at(std::pair<long, long> place) const;
    void draw(sf::RenderTarget& target, const Camera& camera, Pass pass) const;

    const Terrain* terrain_;
    const Theme* theme_;
    PatchCutter cutter_;
    BoxGrid ladders_;
    double scale_ = 0;  ///< Pixels to a tile, in the chunks kept.
    double side_ = 1;   ///< Of a chunk, in tiles.
    double dimming_ = 0;
    std::map<std::pair<long, long>, Chunk> chunks_;
};

}  // namespace ledgehound
