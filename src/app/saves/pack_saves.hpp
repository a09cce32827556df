#pragma once

#include "app/campaign.hpp"

// Each pack has a folder in `packs/` among the player's data, for its progress, ghosts and
// checkpoints. Names and paths do not tell packs apart, so `pack.json` there says what the pack was
// like when it was last opened. In order, a pack is taken for:
//
//     1. the one with its `id`;
//     2. the one that was in its folder, if a level, or its name and a file's name, are the same;
//     3. one that has gone from its own folder, if enough of the levels are the same;
//     4. a new one.
namespace ledgehound {

/// Sets its `save_folder`, and files each level under the key that it had before it was renamed.
void find_saves(Campaign& campaign);
/// The same, and remembers the pack as it is now. A failure to is only logged.
void claim_saves(Campaign& campaign);

}  // namespace ledgehound
