#pragma once

#include "import/draft.hpp"

namespace ledgehound::importing {

/// Settles what objects are to one another: which are doors and what works them, which lines are
/// paths and whose, and which rectangle is the level's bounds.
void link_objects(Draft& draft);

/// Of several candidates, the one that is most plainly marked. Null if there is none.
const Object* player_of(const Draft& draft);
const Object* exit_of(const Draft& draft);

/// Whether a property is one that gives a path, which as text is a list of numbers in tiles.
bool gives_path(const Property& property);

}  // namespace ledgehound::importing
