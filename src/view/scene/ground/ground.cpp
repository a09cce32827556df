#include "view/scene/ground/ground.hpp"

#include "view/scene/ground/covering.hpp"
#include "view/scene/ground/depths.hpp"
#include "view/scene/ground/ladders.hpp"
#include "view/scene/ground/stonework.hpp"

namespace ledgehound {
namespace {

constexpr double kChunkPixels = 256;  ///< At least.
constexpr double kOverhang = 2;       ///< Tiles by which details may leave their chunk.

}  // namespace

void Ground::draw_scenery(sf::RenderTarget& target, const Camera& camera) const {
    draw(target, camera, kScenery);
}

void Ground::draw_solids(sf::RenderTarget& target, const Camera& camera) const {
    for (const Pass pass : {kFill, kStones, kSurface}) draw(target, camera, pass);
}

void Ground::prepare(const Camera& camera, double dimming) {
    if (camera.base_scale() != scale_ || dimming != dimming_) {
        dimming_ = dimming;
        scale_ = camera.base_scale();
        side_ = std::max(4.0, std::exp2(std::ceil(std::log2(kChunkPixels / scale_))));
        chunks_.clear();
    }
    const Box wanted = camera.visible().grown(kOverhang);
    std::erase_if(chunks_, [&](const auto& entry) {
        return !cell_at(entry.first).overlaps(wanted.grown(2 * side_));
    });
    for (auto y = std::lround(std::floor(wanted.min.y / side_)); y * side_ < wanted.max.y; ++y) {
        for (auto x = std::lround(std::floor(wanted.min.x / side_)); x * side_ < wanted.max.x;
             ++x) {
            if (chunks_.contains({x, y})) continue;
            Chunk& chunk = chunks_[{x, y}] = paint_chunk(cell_at({x, y}));
            for (Painter& pass : chunk) pass.dim(dimming);
        }
    }
}

Ground::Chunk Ground::paint_chunk(const Box& cell) {
    Chunk chunk;
    for (Painter& painter : chunk) {
        painter.frame = Frame{}.scaled(scale_).at(-cell.min);
        painter.prepare_to_dim(dimming_);
    }
    Patch patch = cutter_.patch(cell.grown(kPatchMargin));
    // A pixel too wide, so that rounding opens no crack between chunks.
    const Polygon square = corners(cell.grown(1 / scale_));
    if (scale_ >= kDetailScale) paint_props(chunk[kScenery], *theme_, patch, cell);
    for (const int id : ladders_.query(cell.grown(1))) {
        const Box& ladder = terrain_->ladders()[id];
        if (scale_ >= kDetailScale) leave_out_top(patch, ladder, *terrain_, ladders_);
        paint_ladder(chunk[kScenery], *theme_, ladder, *terrain_, cell);
    }
    if (scale_ < kDetailScale) {
        chunk[kSurface].smooth = false;
        patch.inlay(chunk[kFill], square, mix(theme_->core, theme_->stone, 0.4));
        paint_rims(chunk[kSurface], *theme_, patch, cell);
        return chunk;
    }

    std::erase_if(patch.edges, [](const Edge& edge) { return edge.material == Material::Spikes; });
    for (const int id : terrain_->piece_index().query(cell.grown(1))) {
        const Piece& piece = terrain_->pieces()[id];
        if (piece.material != Material::Spikes) continue;
        paint_spikes(chunk[kScenery], *theme_, piece.polygon, patch, cell);
    }
    patch.inlay(chunk[kFill], square, theme_->core);
    paint_strata(chunk[kFill], *theme_, patch, cell);
    paint_masonry(chunk[kStones], *theme_, patch, cell);
    paint_buried(chunk[kSurface], *theme_, patch, cell);
    paint_rims(chunk[kSurface], *theme_, patch, cell);
    paint_covering(chunk[kSurface], *theme_, patch, cell);
    return chunk;
}

Box Ground::cell_at(std::pair<long, long> place) const {
    const Vec2 corner{place.first * side_, place.second * side_};
    return {corner, corner + Vec2{side_, side_}};
}

void Ground::draw(sf::RenderTarget& target, const Camera& camera, Pass pass) const {
    const Box wanted = camera.visible().grown(kOverhang);
    for (const auto& [place, chunk] : chunks_) {
        const Box cell = cell_at(place);
        if (cell.overlaps(wanted))
            chunk[pass].draw(target, camera.to_pixel(cell.min), 1 / camera.widening);
    }
}

}  // namespace ledgehound
