#pragma once

// The moving pictures behind the title and the ending. Each fills the window.
namespace ledgehound {

class Canvas;

/// The hero leaps from ledge to ledge for ever, with the guards following step for step.
void draw_endless_chase(Canvas& canvas, double time);

/// The hero stands safe at sunrise, across one gap that they cannot jump. `time` starts at zero.
void draw_daybreak(Canvas& canvas, double time);

}  // namespace ledgehound
