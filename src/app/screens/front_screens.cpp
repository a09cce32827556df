// The screens outside any level: title, map and ending.
#include "app/screens/menu_screen.hpp"
#include "view/draw/icons.hpp"
#include "view/scene/scene.hpp"
#include "view/ui/emblems.hpp"
#include "view/ui/level_map.hpp"
#include "view/ui/menu_scenes.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

/// The whole campaign's time, coins and relics, in a row.
void draw_totals(Canvas& canvas, const Campaign::Totals& totals, Difficulty difficulty,
                 Vec2 centre) {
    const Within row(canvas.paint, centre);
    const TextStyle style{.size = 20, .outlined = true};
    const Record& record = totals.record;
    if (record.ticks == kNever) {
        paint_pennant(canvas.paint, {-198, 13}, 26, 0);
    } else {
        paint_hourglass(canvas.paint, {-190, 0}, 22);
    }
    canvas.text(
        record.ticks == kNever ? out_of(totals.finished, totals.levels) : time_text(record.ticks),
        {-170, 0}, style);
    paint_coin(canvas.paint, {-40, 0}, 22);
    canvas.text(out_of(record.coins, totals.coins), {-20, 0}, style);
    paint_relic(canvas.paint, {130, 0}, 26);
    canvas.text(out_of(record.relics, totals.relics), {150, 0}, style);
    canvas.text("Times on " + std::string(name_of(difficulty)), {0, 27},
                {15, ink::kPaper, Align::Centre, Face::Text, true});
}

/// On each difficulty that has one.
std::string arena_bests(const LevelCard& arena, const Progress& progress) {
    std::string text;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
        const Record best = record_of(arena, progress, difficulty);
        if (best.points == 0) continue;
        text += (text.empty() ? "Best score " : ";  ") + std::to_string(best.points) + ", wave " +
                std::to_string(best.wave) + " on " + std::string(name_of(difficulty));
    }
    return text.empty() ? "Endless waves" : text;
}

class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Shell& shell)
        : MenuScreen(shell, {{500, 266}, {780, 534}}, items(shell)) {}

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

class MapScreen final : public Screen {
public:
    MapScreen(Shell& shell, std::size_t selected) : shell_(shell), map_(stops(shell), selected) {}

    std::string name() const override {
        return "map with " + std::to_string(shell_.campaign.levels_open(shell_.saves.progress())) +
               " open";
    }
    void shown() override { shell_.audio.play_music("title"); }

    void command(Command command) override {
        if (command == Command::Back) {
            shell_.audio.play(UiSound::Back);
            shell_.go(title_screen(shell_));
        } else if (command == Command::Confirm) {
            shell_.audio.play(map_.stop().open ? UiSound::Confirm : UiSound::Denied);
            if (map_.stop().open) start_level(shell_, shell_.campaign.levels[map_.selected()]);
        } else {
            const int way = across(command) + downward(command);
            if (way > 0 || map_.selected() > 0) select(map_.selected() + way);
        }
    }

    /// Hovering selects nothing, as the map would scroll away from under the mouse.
    void point(const Pointer& pointer) override {
        const auto index = map_.stop_at(pointer.at);
        if (!index || pointer.kind != Pointer::Kind::Click) return;
        if (*index == map_.selected()) return command(Command::Confirm);
        select(*index);
    }

    void update(double seconds) override {
        map_.update(seconds);
        // One region's sky gives way to the next through a moment of darkness.
        const bool changing = sky_ != map_.stop().theme;
        dusk_ = approach(dusk_, changing ? 1 : 0, 6 * seconds);
        if (dusk_ == 1) sky_ = map_.stop().theme;
    }

    void draw_scenery(Canvas& canvas) override {
        draw_backdrop(canvas.target(), sky_, shell_.time());
        canvas.dim(0.1 + 0.9 * dusk_);
        map_.draw(canvas, shell_.time());
    }

    void draw(Canvas& canvas) override {
        canvas.heading(map_.stop().name, {Canvas::kMiddle, 52}, 900);
        const Difficulty difficulty = shell_.saves.settings().difficulty;
        draw_totals(canvas, shell_.campaign.totals(shell_.saves.progress(), difficulty), difficulty,
                    {Canvas::kMiddle, 118});
        const std::array<Prompt, 2> prompts{
            {{shell_.key_for(Command::Confirm), "Play"}, {shell_.key_for(Command::Back), "Back"}}};
        canvas.prompts(std::span(prompts).last(map_.stop().open ? 2 : 1));
    }

private:
    static std::vector<MapStop> stops(Shell& shell) {
        const std::size_t open = shell.campaign.levels_open(shell.saves.progress());
        std::vector<MapStop> stops;
        for (const LevelCard& card : shell.campaign.levels) {
            const Record record =
                record_of(card, shell.saves.progress(), shell.saves.settings().difficulty);
            stops.push_back({card.name, card.theme, stops.size() < open, record.finished,
                             record.ticks, record.coins, card.coins, record.relics, card.relics});
        }
        return stops;
    }

    void select(std::size_t index) {
        const std::size_t before = map_.selected();
        map_.select(index);
        if (map_.selected() != before) shell_.audio.play(UiSound::Move);
    }

    Shell& shell_;
    LevelMap map_;
    std::string sky_ = map_.stop().theme;
    double dusk_ = 0;
};

class EndingScreen final : public MenuScreen {
public:
    explicit EndingScreen(Shell& shell)
        : MenuScreen(shell, {{500, 500}, {780, 590}},
                     {{"Back to the keep", [&shell] { shell.go(map_screen(shell, 0)); }},
                      {"Title screen", [&shell] { shell.go(title_screen(shell)); }}}),
          began_(shell.time()) {}

    std::string name() const override { return "ending"; }
    void shown() override { shell_.audio.play_music("ending"); }
    void draw_scenery(Canvas& canvas) override { draw_daybreak(canvas, shell_.time() - began_); }

    void draw(Canvas& canvas) override {
        const Difficulty difficulty = shell_.saves.settings().difficulty;
        const auto totals = shell_.campaign.totals(shell_.saves.progress(), difficulty);
        const std::array<std::string_view, 4> story{
            "They followed her over every wall,", "through every grave and up every stair.",
            "But there was one leap that they could not make.",
            totals.record.relics < totals.relics ? "And the keep still has relics to lose."
                                                 : "And she has left them nothing to guard."};
        canvas.panel({{360, 100}, {920, 620}});
        canvas.heading("Daybreak", {Canvas::kMiddle, 158}, 480);
        for (std::size_t line = 0; line < story.size(); ++line) {
            const auto n = static_cast<double>(line);
            const Colour colour = faded(ink::kPaper, shell_.time() - began_ - 1.2 * n);
            canvas.text(story[line], {Canvas::kMiddle, 236 + 36 * n}, {21, colour, Align::Centre});
        }
        draw_totals(canvas, totals, difficulty, {Canvas::kMiddle, 400});
        canvas.text("Thank you for playing", {Canvas::kMiddle, 466},
                    {19, ink::kGold, Align::Centre});
        draw_menu(canvas, "");
    }

private:
    void back() override { shell_.go(title_screen(shell_)); }

    double began_;
};

}  // namespace

ScreenPtr title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

ScreenPtr map_screen(Shell& shell, std::size_t selected) {
    return std::make_unique<MapScreen>(shell, selected);
}

ScreenPtr ending_screen(Shell& shell) {
    return std::make_unique<EndingScreen>(shell);
}

}  // namespace ledgehound
