#include "app/screens/menu_screen.hpp"
#include "app/screens/totals.hpp"
#include "view/ui/daybreak.hpp"

namespace ledgehound {
namespace {

/// The scene plays first. The totals and the menu follow, or come at once if it is skipped.
class EndingScreen final : public MenuScreen {
public:
    EndingScreen(Shell& shell, const CampaignPtr& campaign)
        : MenuScreen(shell, {{510, 584}, {790, 674}},
                     {{"Back to the map",
                       [&shell, campaign] { shell.go(map_screen(shell, campaign, 0)); }},
                      {"Title screen", [&shell] { shell.go(title_screen(shell)); }}}),
          campaign_(campaign) {}

    std::string name() const override { return "ending"; }
    void shown() override { shell_.audio.play_music("ending"); }
    void update(double seconds) override { time_ += seconds; }

    void command(Command command) override {
        if (!playing() || command == Command::Back) return MenuScreen::command(command);
        if (command == Command::Confirm) skip();
    }

    void point(const Pointer& pointer) override {
        if (!playing()) return MenuScreen::point(pointer);
        if (pointer.kind == Pointer::Kind::Click) skip();
    }

    void draw_scenery(Canvas& canvas) override {
        draw_daybreak(canvas, time_, campaign_->totals(progress()).record.relics);
    }

    void draw(Canvas& canvas) override {
        if (playing()) return draw_story(canvas);
        const Difficulty difficulty = shell_.saves.settings().difficulty;
        const auto totals = campaign_->totals(progress(), difficulty);
        const Within fading(canvas.paint, Vec2{});
        canvas.paint.opacity = std::min(2 * (time_ - kDaybreakSeconds), 1.0);
        canvas.text("Daybreak", {Canvas::kMiddle, 74},
                    {68, ink::kPaper, Align::Centre, Face::Display, true});
        canvas.text(totals.record.relics < totals.relics
                        ? "And they still have relics to lose. Thank you for playing."
                        : "She has left them nothing to guard. Thank you for playing.",
                    {Canvas::kMiddle, 140}, {22, ink::kPaper, Align::Centre, Face::Text, true});
        draw_totals(canvas, totals, difficulty, {Canvas::kMiddle, 190});
        canvas.panel({{486, 566}, {814, 690}});
        draw_menu(canvas, "");
    }

private:
    const Progress& progress() const { return shell_.saves.progress(campaign_->save_folder); }
    bool playing() const { return time_ < kDaybreakSeconds; }
    void skip() {
        time_ = kDaybreakSeconds;
        shell_.fade_in();
    }
    void back() override { shell_.go(title_screen(shell_)); }

    void draw_story(Canvas& canvas) const {
        const std::vector<std::string> story =
            campaign_->ending.empty() ? std::vector{campaign_->name} : campaign_->ending;
        const double place = time_ / kDaybreakSeconds * static_cast<double>(story.size());
        const auto line = std::min(static_cast<std::size_t>(place), story.size() - 1);
        const double through = place - static_cast<double>(line);
        const Colour colour = faded(ink::kPaper, 7 * std::min(through, 1 - through));
        canvas.text(story[line], {Canvas::kMiddle, 96},
                    {32, colour, Align::Centre, Face::Display, true});
        canvas.prompts(std::array{Prompt{shell_.key_for(Command::Confirm), "Skip"}});
    }

    CampaignPtr campaign_;
    double time_ = 0;
};

}  // namespace

ScreenPtr ending_screen(Shell& shell, const CampaignPtr& campaign) {
    return std::make_unique<EndingScreen>(shell, campaign);
}

}  // namespace ledgehound
