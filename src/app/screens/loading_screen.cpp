// The wait for a level, which is read and baked on another thread.
#include "app/screens/screens.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/progress_bar.hpp"

namespace ledgehound {
namespace {

/// Each frame waits this long for the level, or drawing the bar would take a core from the bake.
constexpr std::chrono::milliseconds kWait(25);

class LoadingScreen final : public Screen {
public:
    /// `covered` is null where it is the only screen.
    LoadingScreen(Shell& shell, Screen* covered, Loading loading)
        : shell_(shell),
          covered_(covered),
          loading_(std::move(loading)),
          job_(shell.workers.start(std::move(loading_.work))) {}

    std::string name() const override { return "loading"; }

    bool event(const sf::Event& event) override {
        if (event.type == sf::Event::LostFocus) looked_away_ = event;
        if (event.type == sf::Event::GainedFocus) looked_away_.reset();
        if (event.type != sf::Event::Closed || !covered_) return false;
        // The editor has a question to ask first.
        shell_.close();
        return covered_->event(event);
    }

    void command(Command command) override {
        if (command != Command::Back) return;
        shell_.audio.play(UiSound::Back);
        give_up();
    }

    void update(double seconds) override {
        bar_.update(seconds, job_.share());
        if (!job_.done(kWait)) return;
        try {
            const LoadedLevel level = job_.take();
            if (loading_.then) {
                shell_.close();
                loading_.then(level);
            } else {
                shell_.go(play_screen(shell_, level));
            }
        } catch (const BadFile& bad) {
            if (&shell_.top() == this) give_up();
            return shell_.warn(bad.what());
        }
        // The hunt must not start while the player is in another window.
        if (looked_away_) shell_.top().event(*looked_away_);
    }

    void draw_scenery(Canvas& canvas) override {
        canvas.paint.rect(canvas.window(), ink::kNight);
        if (bar_.opacity() == 0) return;
        draw_backdrop(canvas.target(), "", shell_.time());
        canvas.dim(1 - bar_.opacity());
    }

    void draw(Canvas& canvas) override {
        if (covered_ && bar_.opacity() < 1) covered_->draw(canvas);
        bar_.draw_large(canvas, loading_.title);
        if (bar_.opacity() < 1) return;
        canvas.prompts(std::array{Prompt{shell_.key_for(Command::Back), "Cancel"}});
    }

private:
    void give_up() { covered_ ? shell_.close() : shell_.go(title_screen(shell_)); }

    Shell& shell_;
    Screen* covered_;
    Loading loading_;
    Job<LoadedLevel> job_;
    ProgressBar bar_;
    std::optional<sf::Event> looked_away_;
};

}  // namespace

void start_loading(Shell& shell, Loading loading) {
    Screen* covered = shell.empty() ? nullptr : &shell.top();
    shell.open(std::make_unique<LoadingScreen>(shell, covered, std::move(loading)));
}

void start_level(Shell& shell, const LevelCard& card) {
    const bool resumes =
        find_card(shell.campaign.levels, card.file) || find_card(shell.campaign.remixes, card.file);
    const auto load = [card, resumes](const OnProgress& progress) {
        constexpr double kBakingShare = 0.9;
        LoadedLevel level = LoadedLevel::read(card.file).baked(part_of(progress, 0, kBakingShare));
        if (resumes) {
            level.saved_run = load_checkpoint(card.key(), level.stage, level.source,
                                              part_of(progress, kBakingShare, 1));
        }
        return level;
    };
    start_loading(shell, {card.name, load});
}

}  // namespace ledgehound
