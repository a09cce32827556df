#pragma once

namespace ledgehound {

class Canvas;

/// When the chase has ended, and the picture is at rest.
inline constexpr double kDaybreakSeconds = 8.5;

/// The ending, which fills the window. The hero runs over the roofs with the relics as the sun
/// comes up, and makes one leap that the guards cannot. `time` starts at zero.
void draw_daybreak(Canvas& canvas, double time, int relics);

}  // namespace ledgehound
