// The dialogs that open over a level: pause and results.
#include "app/screens/menu_screen.hpp"
#include "app/screens/progress_keeper.hpp"
#include "view/draw/icons.hpp"
#include "view/ui/emblems.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

/// Back to the screen that lists this level.
MenuItem leave_item(Shell& shell, const LoadedLevel& level) {
    if (const auto index = find_card(shell.campaign.levels, level.card.file)) {
        return {"Map", [&shell, index] { shell.go(map_screen(shell, *index)); }};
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

class PauseScreen final : public MenuScreen {
public:
    PauseScreen(Shell& shell, const LoadedLevel& level, std::function<void()> retry,
                std::function<void()> keep)
        : MenuScreen(shell, {{290, 270}, {630, 580}},
                     items(shell, level, std::move(retry), std::move(keep))),
          level_name_(level.card.name) {}

    std::string name() const override { return "pause"; }

    void press(Source source) override {
        if (pauses(source)) return command(Command::Back);
        MenuScreen::press(source);
    }

    void draw(Canvas& canvas) override {
        canvas.dim(0.55);
        canvas.panel({{250, 120}, {1030, 606}});
        canvas.heading("Paused", {460, 175}, 340);
        canvas.text(level_name_, {460, 235}, {18, ink::kMuted, Align::Centre}, 340);
        canvas.paint.line({680, 170}, {680, 550}, 1, faded(ink::kGold, 0.3));
        for (std::size_t row = 0; row < kControlTitles.size(); ++row) {
            const double y = 185 + 35 * static_cast<double>(row);
            canvas.text(kControlTitles[row], {730, y}, {19, ink::kMuted});
            canvas.key_cap(shell_.input.label(static_cast<Control>(row)), {980, y},
                           {.size = 19, .align = Align::Right});
        }
        draw_menu(canvas, "Resume");
    }

private:
    static std::vector<MenuItem> items(Shell& shell, const LoadedLevel& level,
                                       std::function<void()> retry, std::function<void()> keep) {
        std::vector<MenuItem> items{{"Resume", [&shell] { shell.close(); }}};
        if (retry) {
            items.push_back({"Last checkpoint", [&shell, retry = std::move(retry)] {
                                 shell.close();
                                 retry();
                             }});
        }
        items.push_back(
            restart_item(shell, level, level.recording ? "Watch again" : "Restart level"));
        items.push_back({"Options", [&shell] { shell.open(options_screen(shell)); }});
        items.push_back(keep_item(std::move(keep)));
        items.push_back(leave_item(shell, level));
        items.push_back(quit_item(shell));
        return items;
    }

    std::string level_name_;
};

class ResultsScreen final : public MenuScreen {
public:
    ResultsScreen(Shell& shell, const LoadedLevel& level, Result result, std::function<void()> keep)
        : MenuScreen(shell, {{470, 480}, {810, 658}}, items(shell, level, std::move(keep))),
          level_(level),
          result_(std::move(result)) {}

    std::string name() const override { return "results"; }

    void press(Source source) override {
        // A player still hammering jump must not dismiss the results unread.
        const bool reflex = shell_.time() - opened_ < kReflexSeconds &&
                            shell_.saves.settings().bindings.find(source);
        if (!reflex) MenuScreen::press(source);
    }

    void draw(Canvas& canvas) override {
        const bool arena = level_.stage->level().arena.has_value();
        canvas.dim(0.55);
        canvas.panel({{340, 66}, {940, 674}});
        canvas.heading(arena ? "Run to ground" : "Escaped", {Canvas::kMiddle, 125}, 500);
        canvas.text(level_.card.name + ", on " + std::string(name_of(result_.difficulty)),
                    {Canvas::kMiddle, 185}, {18, ink::kMuted, Align::Centre}, 500);
        if (arena) {
            draw_arena(canvas);
        } else {
            draw_escape(canvas);
        }
        draw_menu(canvas, leave_item(shell_, level_).label);
    }

private:
    static constexpr double kReflexSeconds = 0.5;

    static std::vector<MenuItem> items(Shell& shell, const LoadedLevel& level,
                                       std::function<void()> keep) {
        const MenuItem again =
            restart_item(shell, level, level.recording ? "Watch again" : "Play again");
        const MenuItem save = keep_item(std::move(keep));
        const auto index = find_card(shell.campaign.levels, level.card.file);
        if (!index || level.recording)
            return {again, leave_item(shell, level), save, quit_item(shell)};

        MenuItem onward{"Leave the keep", [&shell] { shell.go(ending_screen(shell)); }};
        if (const std::size_t next = *index + 1; next < shell.campaign.levels.size()) {
            onward = {"Next level",
                      [&shell, next] { start_level(shell, shell.campaign.levels[next]); }};
        }
        return {onward, again, leave_item(shell, level), save};
    }

    void back() override { leave_item(shell_, level_).choose(); }

    void draw_escape(Canvas& canvas) const {
        const Score& score = result_.score;
        const Tick best = result_.best_before.ticks;
        draw_headline(canvas, time_text(score.ticks), score.ticks < best,
                      best == kNever ? "" : time_text(best));
        paint_coin(canvas.paint, emblem_at(-1), 40);
        draw_figure(canvas, -1, haul(score.coins, level_.card.coins), "Coins");
        paint_relic(canvas.paint, emblem_at(0), 46, score.relics > 0);
        draw_figure(canvas, 0, haul(score.relics, level_.card.relics), "Relic");
        paint_skull(canvas.paint, emblem_at(1), 40);
        draw_figure(canvas, 1, std::to_string(score.deaths), "Deaths");
    }

    void draw_arena(Canvas& canvas) const {
        const Score& score = result_.score;
        const int best = result_.best_before.points;
        draw_headline(canvas, std::to_string(score.points) + " points", score.points > best,
                      best == 0 ? "" : std::to_string(best));
        paint_pennant(canvas.paint, emblem_at(-1) + Vec2{-12, 22}, 46, shell_.time());
        draw_figure(canvas, -1, std::to_string(score.wave), "Wave");
        paint_skull(canvas.paint, emblem_at(0), 40);
        draw_figure(canvas, 0, std::to_string(score.kills), "Slain");
        paint_hourglass(canvas.paint, emblem_at(1), 40);
        draw_figure(canvas, 1, time_text(score.ticks), "Survived");
    }

    void draw_headline(Canvas& canvas, const std::string& figure, bool better,
                       const std::string& best) const {
        canvas.text(figure, {Canvas::kMiddle, 248}, {56, ink::kGold, Align::Centre});
        if (!result_.recorded) return;
        const bool record = better && !result_.assisted;
        std::string remark = best.empty() ? "" : "Best " + best;
        if (record) remark = best.empty() ? "New best!" : "New best! It was " + best;
        if (result_.assisted) remark = "Assisted, so it sets no best.  " + remark;
        canvas.text(remark, {Canvas::kMiddle, 300},
                    {20, record ? ink::kSpirit : ink::kMuted, Align::Centre});
    }

    static std::string haul(int found, int all) {
        if (all == 0) return "None here";
        if (all == 1) return found > 0 ? "Found" : "Missed";
        return out_of(found, all);
    }

    static Vec2 emblem_at(int column) { return {Canvas::kMiddle + 165 * column, 366}; }

    static void draw_figure(Canvas& canvas, int column, const std::string& figure,
                            std::string_view caption) {
        canvas.text(figure, emblem_at(column) + Vec2{0, 50}, {25, ink::kPaper, Align::Centre});
        canvas.text(caption, emblem_at(column) + Vec2{0, 78}, {16, ink::kMuted, Align::Centre});
    }

    LoadedLevel level_;
    Result result_;
    double opened_ = shell_.time();
};

}  // namespace

ScreenPtr pause_screen(Shell& shell, const LoadedLevel& level, std::function<void()> retry,
                       std::function<void()> keep) {
    return std::make_unique<PauseScreen>(shell, level, std::move(retry), std::move(keep));
}

ScreenPtr results_screen(Shell& shell, const LoadedLevel& level, const Result& result,
                         std::function<void()> keep) {
    return std::make_unique<ResultsScreen>(shell, level, result, std::move(keep));
}

}  // namespace ledgehound
