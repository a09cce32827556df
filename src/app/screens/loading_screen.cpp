// The wait for a level, which is read and baked on another thread.
#include "app/screens/progress_keeper.hpp"
#include "app/screens/screens.hpp"
#include "core/log.hpp"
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
        shell_.notices.withdraw(Notices::Topic::Level);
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
            log::warn(bad.what());
            return shell_.notices.add(bad.what(), Notices::Topic::Level);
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

void start_level(Shell& shell, const LevelCard& card, CampaignPtr campaign) {
    if (!campaign) campaign = find_campaign(shell, card.file);
    const auto load = [file = card.file, campaign](const OnProgress& progress) {
        constexpr double kBakingShare = 0.9;
        LoadedLevel level =
            LoadedLevel::read(file).with_art_checked().baked(part_of(progress, 0, kBakingShare));
        level.campaign = campaign;
        if (const auto slot = save_slot_of(level); slot && !level.stage->level().arena) {
            level.saved_run = load_checkpoint(*slot, level.stage, level.source,
                                              part_of(progress, kBakingShare, 1));
        }
        return level;
    };
    start_loading(shell, {card.name, load});
}

void start_race(Shell& shell, const std::filesystem::path& file) {
    const auto load = [file, shipped = shell.campaign](const OnProgress& progress) {
        const std::filesystem::path level = level_of_ghost(load_ghost(file), file, shipped);
        return LoadedLevel::read(level).with_art_checked().against(file).baked(progress);
    };
    start_loading(shell, {file.stem(), load});
}

CampaignPtr find_campaign(Shell& shell, const std::filesystem::path& file) {
    try {
        return campaign_listing(file, shell.campaign);
    } catch (const BadFile& bad) {
        shell.warn(bad.what());
        return nullptr;
    }
}

}  // namespace ledgehound
