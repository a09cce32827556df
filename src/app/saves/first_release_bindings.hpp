#pragma once

#include "app/input/bindings.hpp"
#include "app/input/gamepads.hpp"
#include "app/input/keyboard_layout.hpp"

// Release 0.1.0 saved a key by its letter, and a gamepad's button by the kernel's number for it,
// under the name that a wired Xbox pad has for that number. These keep each job on the very key or
// button that the player gave it. A device that was never remapped gets today's defaults.
namespace ledgehound {

Bindings read_first_release_bindings(const Node& node, const KeyboardLayout& layout);

/// For when the first gamepad connects, since only it can tell what the numbers meant.
Bindings with_numbers_resolved(const Bindings& saved, const PadModel& pad);

}  // namespace ledgehound
