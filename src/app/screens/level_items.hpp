#pragma once

#include "app/screens/screens.hpp"
#include "view/ui/menu.hpp"

// The items that the pause and the results share.
namespace ledgehound {

/// Back to the screen that lists this level.
MenuItem leave_item(Shell& shell, const LoadedLevel& level);
MenuItem restart_item(Shell& shell, const LoadedLevel& level, std::string label);
MenuItem keep_item(std::function<void()> keep);
MenuItem quit_item(Shell& shell);

}  // namespace ledgehound
