#pragma once

#include "app/campaign.hpp"
#include "app/saves/ghost_file.hpp"

// The levels and packs that the player has. `shipped` is the pack that the title screen offers.
namespace ledgehound {

/// Where the player keeps their own levels and packs. Empty if there is no home folder.
std::filesystem::path own_levels_folder();
/// That folder if it is a pack, and those in it or, as an archive often unpacks, one further down.
std::vector<std::filesystem::path> own_pack_folders();

/// With its saves, ready to play. Throws `BadFile`.
CampaignPtr open_campaign(const std::filesystem::path& folder, const Campaign& shipped);
/// Likewise for the one that lists this level. Null if none does.
CampaignPtr campaign_listing(const std::filesystem::path& file, const Campaign& shipped);

/// The level that the ghost in `file` is a run of: in `pack`, or else among all that the player
/// has. Throws `BadFile` if there is none.
std::filesystem::path level_of_ghost(const Ghost& ghost, const std::filesystem::path& file,
                                     const Campaign& shipped, const Campaign* pack = nullptr);

}  // namespace ledgehound
