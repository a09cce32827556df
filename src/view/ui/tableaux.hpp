#pragma once

// The moving pictures behind the title and the ending. Each fills the window.
namespace ledgehound {

class Canvas;

/// The hero leaps from ledge to ledge for ever, with the guards following in her steps.
void draw_endless_chase(Canvas& canvas, double time);

/// She stands safe at sunrise, across one gap that they cannot jump. `time` starts at zero.
void draw_daybreak(Canvas& canvas, double time);

}  // namespace ledgehound
