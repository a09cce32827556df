#pragma once

namespace ledgehound {

/// Runs the command that the arguments name. Returns 0, or 1 for a bad file or a failed check, or
/// 2 for bad usage.
int run_command_line(int argc, const char* const* argv);

}  // namespace ledgehound
