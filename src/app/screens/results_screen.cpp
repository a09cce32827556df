#include "app/screens/level_items.hpp"
#include "app/screens/menu_screen.hpp"
#include "core/log.hpp"
#include "view/draw/icons.hpp"
#include "view/ui/emblems.hpp"
#include "view/ui/recap.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

class ResultsScreen final : public MenuScreen {
public:
    ResultsScreen(Shell& shell, const LoadedLevel& level, Result result, std::function<void()> keep)
        : MenuScreen(shell, level.stage->level().arena ? kArenaMenu : kEscapeMenu,
                     items(shell, level, result, std::move(keep))),
          level_(level),
          result_(std::move(result)),
          medals_(medals_of(level.card, result_.earned)) {
        if (!result_.trace.player().prints.empty())
            recap_.emplace(level.stage, std::move(result_.trace), result_.score.taken);
    }

    std::string name() const override { return "results"; }

    void press(Source source) override {
        // A player still hammering jump must not dismiss the results unread.
        const bool reflex = shell_.time() - opened_ < kReflexSeconds &&
                            shell_.saves.settings().bindings.find(source);
        if (!reflex) MenuScreen::press(source);
    }

    void draw(Canvas& canvas) override {
        canvas.dim(0.7);
        recap_ ? draw_escape(canvas) : draw_arena(canvas);
        draw_menu(canvas, leave_item(shell_, level_).label);
    }

private:
    static constexpr double kReflexSeconds = 0.5;
    static constexpr double kMedalSeconds = 0.3;  ///< From one's coming to the next's.
    static constexpr Box kArenaMenu{{470, 480}, {810, 658}};
    static constexpr Box kEscapeMenu{{960, 444}, {1226, 666}};

    static MenuItem ghost_item(Shell& shell, const Ghost& ghost) {
        return {"Save ghost", [&shell, ghost] {
                    try {
                        const std::string file = keep_ghost(ghost);
                        shell.notices.add("Saved " + file + " for a friend to race");
                        log::info("saved " + file);
                    } catch (const std::runtime_error& error) {
                        shell.warn(error.what());
                    }
                }};
    }

    /// None unless the level is one of a campaign's, and is being played.
    static std::optional<MenuItem> onward_item(Shell& shell, const LoadedLevel& level) {
        const CampaignPtr& campaign = level.campaign;
        if (!campaign || level.recording) return {};
        const auto index = find_card(campaign->levels, level.card.file);
        if (!index) return {};
        const std::size_t next = *index + 1;
        if (next == campaign->levels.size()) {
            return MenuItem{"Make the getaway",
                            [&shell, campaign] { shell.go(ending_screen(shell, campaign)); }};
        }
        return MenuItem{"Next level", [&shell, campaign, next] {
                            start_level(shell, campaign->levels[next], campaign);
                        }};
    }

    static std::vector<MenuItem> items(Shell& shell, const LoadedLevel& level, const Result& result,
                                       std::function<void()> keep) {
        const std::optional<MenuItem> onward = onward_item(shell, level);
        std::vector<MenuItem> items;
        if (onward) items.push_back(*onward);
        items.push_back(restart_item(shell, level, level.recording ? "Watch again" : "Play again"));
        items.push_back(leave_item(shell, level));
        if (result.ghost) items.push_back(ghost_item(shell, *result.ghost));
        items.push_back(keep_item(std::move(keep)));
        if (!onward) items.push_back(quit_item(shell));
        return items;
    }

    void back() override { leave_item(shell_, level_).choose(); }

    std::string subtitle() const {
        return level_.card.name + ", on " + std::string(name_of(result_.difficulty));
    }

    void draw_escape(Canvas& canvas) {
        const Score& score = result_.score;
        const double age = shell_.time() - opened_;
        canvas.panel({{24, 10}, {1256, 678}});
        const double medals_shown = kMedalSeconds * static_cast<double>(medals_.size() + 1);
        recap_->draw(canvas, {{44, 28}, {1236, 432}}, std::max(age - medals_shown, 0.0));
        canvas.paint.line({44, 440}, {1236, 440}, 1, faded(ink::kGold, 0.3));

        constexpr double kColumn = 220;
        canvas.text("Escaped", {kColumn, 482}, {34, ink::kPaper, Align::Centre, Face::Display});
        canvas.text(subtitle(), {kColumn, 518}, {16, ink::kMuted, Align::Centre}, 350);
        const auto text = [](Tick ticks) { return ticks == kNever ? "" : time_text(ticks); };
        const Tick best = result_.best_before.ticks;
        draw_headline(canvas, {kColumn, 562}, 44, time_text(score.ticks), score.ticks < best,
                      text(best));
        std::string footnote =
            std::to_string(score.deaths) + (score.deaths == 1 ? " death" : " deaths");
        if (level_.rival) {
            footnote += (score.ticks < level_.rival->ticks ? ".  You beat the ghost's "
                                                           : ".  The ghost took ") +
                        text(level_.rival->ticks);
        } else if (result_.earlier.ticks != kNever) {
            footnote += ".  Best in its earlier form " + text(result_.earlier.ticks);
        }
        canvas.text(footnote, {kColumn, 634}, {15, ink::kMuted, Align::Centre}, 350);
        for (std::size_t i = 0; i < medals_.size(); ++i) {
            const auto n = static_cast<double>(i);
            const double across = n - static_cast<double>(medals_.size() - 1) / 2;
            draw_medal(canvas, medals_[i], {676 + 176 * across, 522}, age / kMedalSeconds - n - 1);
        }
    }

    /// One that is won drops into its socket as `arrival` goes from 0 to 1.
    void draw_medal(Canvas& canvas, Medal medal, Vec2 at, double arrival) const {
        constexpr double kSize = 76;
        constexpr std::array<std::string_view, 3> kTitles{"Swift", "Unseen", "All the loot"};
        paint_medal(canvas.paint, at, kSize, {medal.kind, false});
        const bool shines = medal.won && arrival > 0;
        if (shines) {
            const double left = 1 - std::min(arrival, 1.0);
            const Within dropping(canvas.paint, at);
            canvas.paint.opacity = 1 - left;
            canvas.paint.glow({}, kSize, faded(ink::kGold, 0.35));
            paint_medal(canvas.paint, {}, kSize * (1 + left * left), medal);
        }
        canvas.text(kTitles[static_cast<std::size_t>(medal.kind)], at + Vec2{0, 74},
                    {21, shines ? ink::kGold : ink::kMuted, Align::Centre});
        canvas.text(medal_remark(medal.kind), at + Vec2{0, 100}, {15, ink::kMuted, Align::Centre},
                    170);
    }

    std::string medal_remark(Medal::Kind kind) const {
        const Score& score = result_.score;
        const LevelCard& card = level_.card;
        if (kind == Medal::Kind::Loot) {
            if (score.relics < card.relics)
                return out_of(score.coins, card.coins) + " coins, no relic";
            return card.coins > 0 ? out_of(score.coins, card.coins) + " coins" : "The relic";
        }
        if (result_.assisted) return "Not with an assist";
        if (kind == Medal::Kind::Time) return "Par " + time_text(card.par);
        return score.seen ? "A guard saw you" : "Until the alarm";
    }

    void draw_arena(Canvas& canvas) const {
        const Score& score = result_.score;
        const int best = result_.best_before.points;
        canvas.panel({{340, 66}, {940, 674}});
        canvas.heading("Run to ground", {Canvas::kMiddle, 125}, 500);
        canvas.text(subtitle(), {Canvas::kMiddle, 185}, {18, ink::kMuted, Align::Centre}, 500);
        draw_headline(canvas, {Canvas::kMiddle, 248}, 56, std::to_string(score.points) + " points",
                      score.points > best, best == 0 ? "" : std::to_string(best));
        paint_pennant(canvas.paint, emblem_at(0) + Vec2{-12, 22}, 46, shell_.time());
        draw_figure(canvas, 0, std::to_string(score.wave), "Wave");
        paint_skull(canvas.paint, emblem_at(1), 40);
        draw_figure(canvas, 1, std::to_string(score.kills), "Slain");
        paint_coin(canvas.paint, emblem_at(2), 40);
        draw_figure(canvas, 2, std::to_string(score.coins), "Coins");
        paint_hourglass(canvas.paint, emblem_at(3), 40);
        draw_figure(canvas, 3, time_text(score.ticks), "Survived");
    }

    void draw_headline(Canvas& canvas, Vec2 at, double size, const std::string& figure, bool better,
                       const std::string& best) const {
        canvas.text(figure, at, {size, ink::kGold, Align::Centre});
        if (!result_.recorded) return;
        const bool record = better && !result_.assisted;
        std::string remark = best.empty() ? "" : "Best " + best;
        if (record) remark = best.empty() ? "New best!" : "New best! It was " + best;
        if (result_.assisted) remark = "Assisted, so it sets no best.  " + remark;
        canvas.text(remark, at + Vec2{0, 0.9 * size},
                    {18, record ? ink::kSpirit : ink::kMuted, Align::Centre}, 360);
    }

    static Vec2 emblem_at(int column) { return {Canvas::kMiddle + 130 * (column - 1.5), 366}; }

    static void draw_figure(Canvas& canvas, int column, const std::string& figure,
                            std::string_view caption) {
        canvas.text(figure, emblem_at(column) + Vec2{0, 50}, {25, ink::kPaper, Align::Centre});
        canvas.text(caption, emblem_at(column) + Vec2{0, 78}, {16, ink::kMuted, Align::Centre});
    }

    LoadedLevel level_;
    Result result_;
    std::vector<Medal> medals_;
    std::optional<Recap> recap_;
    double opened_ = shell_.time();
};

}  // namespace

ScreenPtr results_screen(Shell& shell, const LoadedLevel& level, const Result& result,
                         std::function<void()> keep) {
    return std::make_unique<ResultsScreen>(shell, level, result, std::move(keep));
}

}  // namespace ledgehound
