#pragma once

#include "import/layout.hpp"
#include "import/level_cast.hpp"

namespace ledgehound::importing {

/// Adds the draft's pieces and things to `level`, and the level's own fields, each as its
/// properties say. A thing is put on the floor that it was drawn on or over.
void furnish(Level& level, Draft& draft, const Layout& layout, LevelCast& cast);

}  // namespace ledgehound::importing
