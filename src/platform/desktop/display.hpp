#pragma once

namespace ledgehound::platform {

/// Throws `std::runtime_error` unless an X display with OpenGL can be opened. Call it before making
/// any window or texture, since SFML would abort.
void require_display();

}  // namespace ledgehound::platform
