#include "app/screens/level_items.hpp"

#include "app/screens/progress_keeper.hpp"

namespace ledgehound {
namespace {

/// A screen that offers a level.
struct Listing {
    std::string label;
    std::function<ScreenPtr()> screen;
};

Listing listing_of(Shell& shell, const CampaignPtr& campaign, const std::filesystem::path& file) {
    if (!campaign) {
        if (!file.empty() && same_file(file.parent_path(), own_levels_folder()))
            return {"Your levels", [&shell, file] { return own_levels_screen(shell, file); }};
        return {"Title screen", [&shell] { return title_screen(shell); }};
    }
    if (const auto index = find_card(campaign->levels, file))
        return {"Map", [&shell, campaign, index] { return map_screen(shell, campaign, *index); }};
    if (const auto index = find_card(campaign->remixes, file)) {
        return {"Remixes",
                [&shell, campaign, index] { return remixes_screen(shell, campaign, *index); }};
    }
    if (const auto index = find_card(campaign->workshop, file)) {
        return {"Workshop",
                [&shell, campaign, index] { return workshop_screen(shell, campaign, *index); }};
    }
    return {"Title screen", [&shell, campaign] { return pack_menu_screen(shell, campaign); }};
}

}  // namespace

ScreenPtr screen_listing(Shell& shell, const std::filesystem::path& file) {
    return listing_of(shell, find_campaign(shell, file), file).screen();
}

MenuItem leave_item(Shell& shell, const LoadedLevel& level) {
    const Listing listing = listing_of(shell, level.campaign, level.card.file);
    return {listing.label, [&shell, listing] { shell.go(listing.screen()); }};
}

MenuItem restart_item(Shell& shell, const LoadedLevel& level, std::string label) {
    return {std::move(label), [&shell, level] {
                if (const auto slot = save_slot_of(level)) forget_checkpoint(*slot);
                shell.go(play_screen(shell, level));
            }};
}

MenuItem keep_item(std::function<void()> keep) {
    return {"Save replay", std::move(keep)};
}

MenuItem quit_item(Shell& shell) {
    return {"Quit game", [&shell] { shell.quit(); }};
}

}  // namespace ledgehound
