// The front menus of the game and of packs.
#include "app/screens/menu_screen.hpp"
#include "view/ui/emblems.hpp"
#include "view/ui/endless_chase.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

/// On each difficulty that has one.
std::string arena_bests(const LevelCard& arena, const Progress& progress) {
    std::string text;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
        const Record best = record_of(arena, progress, difficulty);
        if (best.points == 0) continue;
        text += (text.empty() ? "Best score " : ";  ") + std::to_string(best.points) + ", wave " +
                std::to_string(best.wave) + " on " + std::string(name_of(difficulty));
    }
    if (!text.empty()) return text;
    const int earlier = progress.earlier(arena.key(), arena.fingerprint).points;
    return earlier > 0 ? "Best in its earlier form " + std::to_string(earlier) : "Endless waves";
}

MenuItem remixes_item(Shell& shell, const CampaignPtr& campaign, const Progress& progress) {
    const std::size_t all = campaign->remixes.size();
    int open = 0;
    for (std::size_t remix = 0; remix < all; ++remix)
        open += campaign->remix_open(remix, progress) ? 1 : 0;
    return {.label = "Remixes",
            .choose = [&shell, campaign] { shell.go(remixes_screen(shell, campaign, 0)); },
            .help = out_of(open, static_cast<int>(all)) + " opened by coins and relics"};
}

ScreenPtr map_at_next_level(Shell& shell, const CampaignPtr& campaign) {
    const Progress& progress = shell.saves.progress(campaign->save_folder);
    return map_screen(shell, campaign, campaign->next_to_play(progress));
}

/// One for each part that it has.
std::vector<MenuItem> campaign_items(Shell& shell, const CampaignPtr& campaign) {
    const Progress& progress = shell.saves.progress(campaign->save_folder);
    const auto totals = campaign->totals(progress);
    const bool begun = totals.finished > 0;
    std::vector<MenuItem> items{
        {.label = begun ? "Continue" : "Play",
         .choose = [&shell, campaign] { shell.go(map_at_next_level(shell, campaign)); },
         .help = begun ? out_of(totals.finished, totals.levels) + " levels escaped"
                       : campaign->description}};
    if (!campaign->remixes.empty()) items.push_back(remixes_item(shell, campaign, progress));
    if (campaign->arena) {
        items.push_back(
            {.label = "Arena",
             .choose = [&shell, campaign] { start_level(shell, *campaign->arena, campaign); },
             .help = arena_bests(*campaign->arena, progress)});
    }
    if (!campaign->workshop.empty()) {
        items.push_back(
            {.label = "Workshop",
             .choose = [&shell, campaign] { shell.go(workshop_screen(shell, campaign, 0)); },
             .help = "See how it works, one idea at a time"});
    }
    return items;
}

/// A menu under a heading, as the game and its packs have.
class FrontScreen : public MenuScreen {
public:
    void shown() override { shell_.audio.play_music("title"); }

protected:
    FrontScreen(Shell& shell, std::vector<MenuItem> items)
        : MenuScreen(shell, {{500, 266}, {780, 578}}, std::move(items)) {}

    void draw_front(Canvas& canvas, const std::string& subtitle,
                    std::string_view going_back) const {
        canvas.text(subtitle, {Canvas::kMiddle, 212},
                    {.size = 22, .colour = ink::kGold, .align = Align::Centre, .outlined = true});
        const double foot = menu_.row(menu_.size()).min.y;
        canvas.panel({{470, 246}, {810, foot + 48}});
        canvas.text(menu_.help(), {Canvas::kMiddle, foot + 18}, {16, ink::kMuted, Align::Centre},
                    310);
        draw_menu(canvas, going_back);
    }
};

class TitleScreen final : public FrontScreen {
public:
    explicit TitleScreen(Shell& shell) : FrontScreen(shell, items(shell)) {}

    std::string name() const override { return "title"; }
    void draw_scenery(Canvas& canvas) override { draw_endless_chase(canvas, shell_.time()); }

    void draw(Canvas& canvas) override {
        const TextStyle logo{112, ink::kPaper, Align::Left, Face::Display, true};
        const double left = Canvas::kMiddle - (canvas.width("Ledgehound", logo) - 124) / 2;
        paint_badge(canvas.paint, {left - 72, 120}, 108);
        canvas.text("Ledgehound", {left, 120}, logo);
        draw_front(canvas, "Wherever you can go, they can follow", "");
    }

private:
    static std::vector<MenuItem> items(Shell& shell) {
        std::vector<MenuItem> items =
            campaign_items(shell, std::make_shared<const Campaign>(shell.campaign));
        items.push_back({.label = "Your levels",
                         .choose = [&] { shell.go(own_levels_screen(shell)); },
                         .help = "Your own and your friends', or a new one"});
        items.push_back({.label = "Options",
                         .choose = [&] { shell.open(options_screen(shell)); },
                         .help = "Controls, sound, display and assists"});
        items.push_back(
            {.label = "Quit", .choose = [&] { shell.quit(); }, .help = "Leave the game"});
        return items;
    }

    /// To "Quit", so that one Escape too many does not end the game.
    void back() override { menu_.select(menu_.size() - 1); }
};

ScreenPtr screen_outside(Shell& shell, const Campaign& pack) {
    for (const std::filesystem::path& folder : own_pack_folders()) {
        if (same_file(folder, pack.folder)) return own_levels_screen(shell, folder);
    }
    return title_screen(shell);
}

class PackScreen final : public FrontScreen {
public:
    PackScreen(Shell& shell, const CampaignPtr& pack)
        : FrontScreen(shell, campaign_items(shell, pack)), pack_(pack) {}

    std::string name() const override { return "pack " + pack_->name; }

    void draw_scenery(Canvas& canvas) override {
        draw_backdrop(canvas.target(), pack_->levels.front().theme, shell_.time(), pack_->assets);
    }

    void draw(Canvas& canvas) override {
        canvas.text(pack_->name, {Canvas::kMiddle, 135},
                    {80, ink::kPaper, Align::Centre, Face::Display, true}, 1160);
        draw_front(canvas, pack_->author.empty() ? "" : "by " + pack_->author, "Back");
    }

private:
    void back() override { shell_.go(screen_outside(shell_, *pack_)); }

    CampaignPtr pack_;
};

bool has_only_a_map(const Campaign& campaign) {
    return campaign.remixes.empty() && !campaign.arena && campaign.workshop.empty();
}

}  // namespace

ScreenPtr title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

ScreenPtr pack_screen(Shell& shell, const CampaignPtr& campaign) {
    return has_only_a_map(*campaign) ? map_at_next_level(shell, campaign)
                                     : pack_menu_screen(shell, campaign);
}

ScreenPtr pack_menu_screen(Shell& shell, const CampaignPtr& campaign) {
    if (same_file(campaign->folder, shell.campaign.folder)) return title_screen(shell);
    if (has_only_a_map(*campaign)) return screen_outside(shell, *campaign);
    return std::make_unique<PackScreen>(shell, campaign);
}

}  // namespace ledgehound
