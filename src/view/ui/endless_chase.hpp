#pragma once

namespace ledgehound {

class Canvas;

/// The hero leaps from ledge to ledge for ever, with the guards following step for step.
/// It fills the window.
void draw_endless_chase(Canvas& canvas, double time);

}  // namespace ledgehound
