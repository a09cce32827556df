#pragma once

namespace ledgehound::platform {

/// From now on SIGINT, SIGTERM and SIGHUP only set `stop_requested`, so that the program can save
/// before it ends, and a closed pipe is a failed write and no signal.
void defer_stop_signals();
bool stop_requested();
/// If one came, ends the process by it, as its sender expects.
void obey_stop_signal();

}  // namespace ledgehound::platform
