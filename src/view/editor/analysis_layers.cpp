#include "view/editor/analysis_layers.hpp"

#include "view/overlay/graph_layer.hpp"

namespace ledgehound::editor {
namespace {

/// From 1 for at once to 0 for the longest wait. Its root spreads out the first few seconds.
double urgency(Tick ticks) {
    return 1 - std::sqrt(static_cast<double>(ticks) / kCatchPatience);
}

/// Of the shade, in tiles. It says what the colour does, for those who cannot tell those apart.
double shade_height(Tick ticks) {
    return ticks == kNever ? 0.15 : 0.4 + 1.5 * urgency(ticks);
}

}  // namespace

Colour catch_colour(Tick ticks) {
    return ticks == kNever ? ink::kSpirit
                           : mix(ink::kGold, ink::kBlood, 1.7 * urgency(ticks) - 0.35);
}

void draw_catch_times(overlay::Sketch& sketch, const std::vector<CatchTime>& times,
                      std::optional<Vec2> pointer, double opacity) {
    constexpr double kPointingHeight = 2;
    const CatchTime* pointed = nullptr;
    for (const CatchTime& place : times) {
        const Box box = Box::spanning(place.from, place.to + kUp * kPointingHeight);
        if (!sketch.view().overlaps(box.grown(1))) continue;
        const Vec2 up = kUp * shade_height(place.ticks);
        sketch.paint.polygon(Polygon{place.from + up, place.to + up, place.to, place.from},
                             faded(catch_colour(place.ticks), 0.45 * opacity));
        sketch.segment(place.from + up, place.to + up,
                       {faded(catch_colour(place.ticks), opacity), 2});
        if (pointer && box.contains(*pointer)) pointed = &place;
    }
    if (!pointed) return;
    const bool safe = pointed->ticks == kNever;
    sketch.label(safe ? "not hit" : "hit after " + overlay::seconds_text(pointed->ticks),
                 lerp(pointed->from, pointed->to, 0.5) + kUp * kPointingHeight,
                 catch_colour(pointed->ticks), overlay::Rank::Answer, true);
}

void draw_playback(overlay::Sketch& sketch, const SeekablePlayback& playback) {
    const std::span<const Vec2> path = playback.path();
    const auto now = static_cast<std::size_t>(playback.world().tick());
    sketch.stroke(overlay::simplified(path.subspan(now)), {faded(ink::kPaper, 0.45), 1.5, {3, 4}});
    sketch.stroke(overlay::simplified(path.first(now + 1)), {faded(ink::kPaper, 0.9), 2});
    sketch.outline(playback.world().player().box().grown(0.15), {ink::kPaper, 1.5});
    for (const Tick hit : playback.hits()) sketch.cross(path[hit], 6, {ink::kBlood, 3});
}

}  // namespace ledgehound::editor
