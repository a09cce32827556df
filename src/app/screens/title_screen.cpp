#include "app/screens/menu_screen.hpp"
#include "view/ui/emblems.hpp"
#include "view/ui/menu_scenes.hpp"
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

MenuItem remixes_item(Shell& shell) {
    const std::size_t all = shell.campaign.remixes.size();
    int open = 0;
    for (std::size_t remix = 0; remix < all; ++remix)
        open += shell.campaign.remix_open(remix, shell.saves.progress()) ? 1 : 0;
    return {.label = "Remixes",
            .choose = [&shell] { shell.go(remixes_screen(shell, 0)); },
            .help = out_of(open, static_cast<int>(all)) + " opened by coins and relics"};
}

class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Shell& shell)
        : MenuScreen(shell, {{500, 266}, {780, 578}}, items(shell)) {}

    std::string name() const override { return "title"; }
    void shown() override { shell_.audio.play_music("title"); }
    void draw_scenery(Canvas& canvas) override { draw_endless_chase(canvas, shell_.time()); }

    void draw(Canvas& canvas) override {
        const TextStyle logo{112, ink::kPaper, Align::Left, Face::Display, true};
        const double left = Canvas::kMiddle - (canvas.width("Ledgehound", logo) - 124) / 2;
        paint_badge(canvas.paint, {left - 72, 120}, 108);
        canvas.text("Ledgehound", {left, 120}, logo);
        canvas.text("Wherever you can go, they can follow", {Canvas::kMiddle, 212},
                    {.size = 22, .colour = ink::kGold, .align = Align::Centre, .outlined = true});
        const double foot = menu_.row(menu_.size()).min.y;
        canvas.panel({{470, 246}, {810, foot + 48}});
        canvas.text(menu_.help(), {Canvas::kMiddle, foot + 18}, {16, ink::kMuted, Align::Centre},
                    310);
        draw_menu(canvas, "");
    }

private:
    static std::vector<MenuItem> items(Shell& shell) {
        const Campaign& campaign = shell.campaign;
        const Progress& progress = shell.saves.progress();
        const auto totals = campaign.totals(progress);
        const bool begun = totals.finished > 0;
        std::vector<MenuItem> items{
            {.label = begun ? "Continue" : "Play",
             .choose = [&] { shell.go(map_screen(shell, campaign.next_to_play(progress))); },
             .help = begun ? out_of(totals.finished, totals.levels) + " levels escaped"
                           : "Rob the keep, and get out alive"}};
        if (!campaign.remixes.empty()) items.push_back(remixes_item(shell));
        if (campaign.arena) {
            items.push_back({.label = "Arena",
                             .choose = [&] { start_level(shell, *campaign.arena); },
                             .help = arena_bests(*campaign.arena, progress)});
        }
        if (!campaign.workshop.empty()) {
            items.push_back({.label = "Workshop",
                             .choose = [&] { shell.go(workshop_screen(shell, 0)); },
                             .help = "See how it works, one idea at a time"});
        }
        items.push_back({.label = "Your levels",
                         .choose = [&] { shell.go(own_levels_screen(shell)); },
                         .help = "Play your own, or start a new one"});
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

}  // namespace

ScreenPtr title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

}  // namespace ledgehound
