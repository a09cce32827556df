#pragma once

#include "app/library.hpp"
#include "app/run.hpp"
#include "app/shell.hpp"

// Every screen, and the ways between them:
//
//     title ── map ────── play ── results ── ending
//       ├────── remixes ──┤ └──── pause ──┐
//       ├───── workshop ──┤               │
//       ├── own levels ───┤               │
//       ├───── (arena) ───┘               │
//       └───── options ── controls        └── options
//
// A pack among the own levels leads to the same screens as the title does. Each way into play
// passes through loading. Tab leads from play to the editor, which plays its trials within itself.
namespace ledgehound {

using ScreenPtr = std::unique_ptr<Screen>;

// For `Shell::go`.
ScreenPtr title_screen(Shell& shell);
/// The way into a pack: its menu, or its map if that is all that it has.
ScreenPtr pack_screen(Shell& shell, const CampaignPtr& campaign);
/// Where its map, its remixes and its workshop lead back to.
ScreenPtr pack_menu_screen(Shell& shell, const CampaignPtr& campaign);
ScreenPtr map_screen(Shell& shell, const CampaignPtr& campaign, std::size_t selected);
/// There must be one.
ScreenPtr remixes_screen(Shell& shell, const CampaignPtr& campaign, std::size_t selected);
ScreenPtr workshop_screen(Shell& shell, const CampaignPtr& campaign, std::size_t selected);
/// The one that offers this level, or else the title.
ScreenPtr screen_listing(Shell& shell, const std::filesystem::path& file);
ScreenPtr own_levels_screen(Shell& shell, const std::filesystem::path& selected = {});
ScreenPtr play_screen(Shell& shell, const LoadedLevel& level);
ScreenPtr ending_screen(Shell& shell, const CampaignPtr& campaign);
/// A missing file starts as the starter level. Throws `BadFile` for one that is not JSON.
ScreenPtr editor_screen(Shell& shell, const std::filesystem::path& file,
                        std::optional<Vec2> sight = {});

// For `Shell::open`.
/// `retry` is empty where there is no checkpoint to go back to. `keep` saves the run's replay.
ScreenPtr pause_screen(Shell& shell, const LoadedLevel& level, std::function<void()> retry,
                       std::function<void()> keep);
ScreenPtr results_screen(Shell& shell, const LoadedLevel& level, const Result& result,
                         std::function<void()> keep);
ScreenPtr options_screen(Shell& shell);
ScreenPtr controls_screen(Shell& shell);

/// A level to wait for.
struct Loading {
    std::string title;
    std::function<LoadedLevel(const OnProgress&)> work;  ///< Done on another thread.
    std::function<void(const LoadedLevel&)> then;        ///< In place of going to the level.
};

/// Waits in a dialog, which the player can cancel. Then goes to the level, or stays and says what
/// is wrong with it.
void start_loading(Shell& shell, Loading loading);
void start_level(Shell& shell, const LevelCard& card, CampaignPtr campaign = nullptr);
/// In whichever of the player's levels the ghost in `file` ran.
void start_race(Shell& shell, const std::filesystem::path& file);
/// The campaign that lists this level. Null if none does, or with a warning if it is faulty.
CampaignPtr find_campaign(Shell& shell, const std::filesystem::path& file);
void start_editing(Shell& shell, const std::filesystem::path& file, Vec2 sight);

/// As menus name them, in the order of `Control`.
inline constexpr std::array<std::string_view, kControlNames.size()> kControlTitles{
    "Run left", "Run right", "Climb", "Down",     "Jump", "Walk",
    "Dash",     "Sword",     "Snake", "Tentacle", "Retry"};

}  // namespace ledgehound
