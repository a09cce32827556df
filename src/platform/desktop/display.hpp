#pragma once

struct _XDisplay;  // NOLINT(readability-identifier-naming): Xlib's `Display`.

namespace ledgehound::platform {

/// A connection to the X server, apart from SFML's. Throws `std::runtime_error` if there is none.
_XDisplay* x_display();

/// Throws `std::runtime_error` unless an X display with OpenGL can be opened. Call it before making
/// any window or texture, since SFML would abort.
void require_display();

}  // namespace ledgehound::platform
