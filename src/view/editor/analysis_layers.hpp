#pragma once

#include "editor/editor_state.hpp"
#include "view/overlay/sketch.hpp"

// What the solver's run and the catch map draw over the level.
namespace ledgehound::editor {

/// Red for at once, through to gold for the longest wait, and a cool colour for `kNever`.
Colour catch_colour(Tick ticks);
/// The place under `pointer` shows its time. `opacity` is from 0 to 1.
void draw_catch_times(overlay::Sketch& sketch, const std::vector<CatchTime>& times,
                      std::optional<Vec2> pointer, double opacity);
/// The player's way, behind and ahead, and where she is hit.
void draw_playback(overlay::Sketch& sketch, const SeekablePlayback& playback);

}  // namespace ledgehound::editor
