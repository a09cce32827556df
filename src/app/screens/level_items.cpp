#include "app/screens/level_items.hpp"

#include "app/screens/progress_keeper.hpp"

namespace ledgehound {

MenuItem leave_item(Shell& shell, const LoadedLevel& level) {
    if (const auto index = find_card(shell.campaign.levels, level.card.file)) {
        return {"Map", [&shell, index] { shell.go(map_screen(shell, *index)); }};
    }
    if (const auto index = find_card(shell.campaign.remixes, level.card.file)) {
        return {"Remixes", [&shell, index] { shell.go(remixes_screen(shell, *index)); }};
    }
    std::error_code missing;
    if (equivalent(level.card.file.parent_path(), own_levels_folder(), missing)) {
        return {"Your levels",
                [&shell, file = level.card.file] { shell.go(own_levels_screen(shell, file)); }};
    }
    if (const auto index = find_card(shell.campaign.workshop, level.card.file)) {
        return {"Workshop", [&shell, index] { shell.go(workshop_screen(shell, *index)); }};
    }
    return {"Title screen", [&shell] { shell.go(title_screen(shell)); }};
}

MenuItem restart_item(Shell& shell, const LoadedLevel& level, std::string label) {
    return {std::move(label), [&shell, level] {
                if (keeps_record(shell, level)) forget_checkpoint(level.card.key());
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
