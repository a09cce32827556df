#include <utility>

#include "app/reloader.hpp"
#include "app/saves/digest.hpp"
#include "app/screens/progress_keeper.hpp"
#include "app/screens/screens.hpp"
#include "core/log.hpp"
#include "view/overlay/overlay.hpp"
#include "view/scene/art/theme.hpp"
#include "view/scene/framing.hpp"
#include "view/scene/scene.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

using Clock = overlay::Gauge::Clock;

/// Seconds for which the level's name shows at the start.
constexpr double kTitleSeconds = 3;
/// A frame spends no longer than this on ticks. A level too heavy for the machine then runs slowly,
/// where catching up would make each frame later than the last.
constexpr std::chrono::milliseconds kLongestCatchUp(30);

void log_moves(const World& world) {
    for (const Event& event : world.events()) {
        if (!event.of_player()) continue;
        const auto say = [&](const std::string& what) {
            log::debug("player " + what + " at " + std::to_string(event.at.x) + ", " +
                       std::to_string(event.at.y) + " on tick " + std::to_string(world.tick()));
        };
        if (event.is<events::Jumped>()) say("jumped");
        if (event.is<events::Landed>()) say("landed");
        if (event.is<events::Died>()) say("died");
        if (event.is<events::Won>()) say("won");
    }
}

/// Where in time the run is. Empty while it is simply being played.
std::string caption_for(const Run& run) {
    const Timeline& timeline = run.timeline();
    const Tick length = timeline.recording().ticks();
    const std::string tick = "tick " + std::to_string(timeline.now());
    if (!run.watching()) {
        return timeline.at_end() ? "" : "Wound back to " + tick + " of " + std::to_string(length);
    }
    std::string caption = run.ran_out() ? "End of the replay" : "Replay";
    caption += ", " + tick;
    if (!timeline.at_end()) caption += " of " + std::to_string(length);
    if (const auto first = timeline.first_difference())
        caption += ". It first differs at tick " + std::to_string(*first);
    return caption;
}

/// A file of buttons is timed for one difficulty, whatever the options say.
Difficulty difficulty_for(Shell& shell, const LoadedLevel& level) {
    return shell.options.difficulty.value_or(level.inputs ? Difficulty::Normal
                                                          : shell.saves.settings().difficulty);
}

class PlayScreen final : public Screen {
public:
    PlayScreen(Shell& shell, const LoadedLevel& level)
        : shell_(shell),
          level_(level),
          run_(level, shell.options.seed, difficulty_for(shell, level)),
          keeper_(shell, level, run_.world().difficulty()),
          best_before_(keeper_.best()),
          scene_(run_.world(),
                 {.key_name = [&shell](auto name) { return shell.input.label(name); }}),
          overlay_(*level.stage, shell.options.overlay),
          reloader_(shell.workers, level) {
        if (std::exchange(level_.saved_run, nullptr))
            shell.notices.add("Back at your checkpoint, on " +
                              std::string(name_of(run_.world().difficulty())) +
                              ". Restart level, in the pause menu, starts afresh.");
        if (level_.rival)
            shell.notices.add("Racing a ghost of " + time_text(level_.rival->ticks) + ", set on " +
                                  std::string(name_of(level_.rival->difficulty)),
                              Notices::Topic::Level);
    }

    ~PlayScreen() override {
        keeper_.save_place(run_);
        shell_.recorder.finish(run_.timeline().recording());
    }

    std::string name() const override { return "play " + level_.card.key(); }

    void shown() override {
        const Settings& settings = shell_.saves.settings();
        run_.set_assists(settings.game_speed / 100.0, settings.invulnerable);
        overlay_.release_keys();
        scene_.options().shake = settings.screen_shake;
        scene_.options().ghost = settings.ghost || level_.rival ? ghost_ : nullptr;
        play_music();
        shell_.audio.set_paused(false);
    }

    bool event(const sf::Event& event) override {
        const bool looked_away =
            event.type == sf::Event::LostFocus && shell_.saves.settings().pause_on_focus_loss;
        const bool lost_pad = event.type == sf::Event::JoystickDisconnected &&
                              shell_.input.device() == Device::Gamepad;
        if (looked_away || lost_pad) pause();
        if (opens_editor(event)) {
            edit();
            return true;
        }
        return overlay_.handle(event, run_.world(), scene_.camera());
    }

    void press(Source source) override {
        const auto place = shell_.saves.settings().bindings.find(source);
        if (pauses(source)) pause();
        if (source == sf::Keyboard::F12) keep_replay();
        if (place && place->control == Control::Retry && !run_.over()) retry();
    }

    void update(double seconds) override {
        const double wound_back = obey_overlay(seconds);
        // The first frame's time went on loading.
        if (age_ > 0) unseen_seconds_ = run_.clock().advance(seconds) + wound_back;
        age_ += seconds;
        const auto limit = Clock::now() + kLongestCatchUp;
        while (run_.clock().take_tick()) {
            tick(shell_.input.take_tick());
            if (Clock::now() > limit) run_.clock().drop_owed();
        }
        keeper_.update(run_);
        if (run_.retry_due()) retry();
        if (run_.results_due()) {
            if (level_.leave) return level_.leave();
            const Result result{run_.world().score(),
                                best_before_,
                                run_.assisted(),
                                keeper_.active(),
                                run_.world().difficulty(),
                                run_.record(),
                                keeper_.earlier_best(),
                                run_.trace(),
                                ghost_of_run()};
            shell_.open(results_screen(shell_, level_, result, [this] { keep_replay(); }));
        }
    }

    void tend(double seconds) override {
        shell_.recorder.update(run_.timeline().recording(), seconds);
        try {
            if (run_.over()) return;
            if (auto fresh = reloader_.update(level_, seconds)) carry_on_in(std::move(*fresh));
        } catch (const BadFile& bad) {
            faults_ = bad.problems();
            shell_.notices.withdraw(Notices::Topic::Level);
            log::warn(bad.what());
        }
    }

    void draw_scenery(Canvas& canvas) override {
        const auto start = Clock::now();
        // After a zoom the camera settles at once, even in a pause.
        const double tiles = overlay_.tiles() * camera_distance_;
        if (std::exchange(scene_.camera().tiles, tiles) != tiles) unseen_seconds_ += 1;
        scene_.options().widens = !overlay_.shown() && camera_distance_ == 1;
        scene_.options().dimming = overlay_.dimming();
        scene_.draw(canvas.target(), run_.world(), run_.clock().blend(),
                    std::exchange(unseen_seconds_, 0));
        overlay_.draw(canvas.target(), run_.world(), scene_.camera(), run_.clock().blend());
        overlay::Timings& timings = overlay_.timings();
        timings.bake_seconds = level_.bake_seconds;
        timings.draw.add(start);
        timings.frame.add(std::exchange(drawn_at_, start), start);
        draw_problems(canvas, "Not reloaded. This is still the last good version.", faults_,
                      {Canvas::kMiddle, canvas.window().min.y + 104}, 900);
        reloader_.draw(canvas);
    }

    void draw(Canvas& canvas) override {
        // A boss's health is shown along the bottom.
        const double lift = std::ranges::any_of(run_.world().enemies(), &Enemy::boss) ? 112 : 20;
        canvas.text(caption_for(run_), {Canvas::kMiddle, canvas.window().max.y - lift},
                    {17, ink::kGold, Align::Centre, Face::Text, true});
        if (age_ >= kTitleSeconds || overlay_.shown()) return;
        const Within foot(canvas.paint, Vec2{Canvas::kMiddle, canvas.window().max.y - 70});
        canvas.paint.opacity = std::min(2 * (kTitleSeconds - age_), 1.0);
        canvas.text(level_.card.name, {}, {36, ink::kPaper, Align::Centre, Face::Display, true});
        canvas.rule({0, 30}, 300);
    }

private:
    bool opens_editor(const sf::Event& event) const {
        return event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Tab &&
               !event.key.alt && !shell_.saves.settings().bindings.find(sf::Keyboard::Tab);
    }

    void edit() {
        if (level_.leave) return level_.leave();
        if (level_.card.file.empty()) return shell_.notices.add("A replay cannot be edited");
        start_editing(shell_, level_.card.file, run_.world().player().chest());
    }

    /// Returns the seconds of game time that it went back.
    double obey_overlay(double seconds) {
        const int steps = overlay_.take_steps(seconds);
        run_.clock().set_paused(overlay_.paused() || run_.ran_out());
        run_.clock().set_slow_motion(overlay_.speed());
        for (int step = 0; step < steps; ++step) run_.clock().single_step();
        return steps < 0 ? to_seconds(step_back(-steps)) : 0;
    }

    Tick step_back(Tick ticks) {
        const World& world = run_.world();
        const Tick from = world.tick();
        const Tick gone = run_.step_back(ticks);
        if (gone == 0) return 0;
        // The two counts part only across a retry.
        world.tick() == from - gone ? scene_.after_step_back(world) : scene_.reset(world);
        shell_.audio.after_step_back(world);
        log::debug("back to tick " + std::to_string(run_.timeline().now()));
        return gone;
    }

    void tick(Buttons buttons) {
        if (run_.ran_out()) return;
        const auto start = Clock::now();
        run_.step(buttons);
        overlay_.timings().tick.add(start);
        if (run_.timeline().first_difference() == run_.timeline().now())
            log::warn(caption_for(run_));
        if (run_.world().tick() == 0) return show_retry();
        scene_.after_tick(run_.world());
        overlay_.after_tick(run_.world());
        shell_.audio.after_tick(run_.world());
        log_moves(run_.world());
    }

    void retry() {
        best_before_ = keeper_.best();
        run_.retry();
        show_retry();
    }

    void show_retry() {
        scene_.reset(run_.world());
        shell_.input.flush();
        shell_.fade_in();
        log::debug("retry");
    }

    void keep_replay() {
        try {
            const std::string file = keep_recording(run_.timeline().recording());
            shell_.notices.add("Saved " + file);
            log::info("saved " + file);
        } catch (const std::runtime_error& error) {
            shell_.warn(error.what());
        }
    }

    void play_music() {
        const std::string& base = theme_of(level_.stage->level()).base;
        shell_.audio.play_music(base.empty() ? level_.card.theme : base);
    }

    std::shared_ptr<const RunPath> track_to_race() const {
        if (!level_.rival) return keeper_.load_best_track();
        return {level_.rival, &level_.rival->track};
    }

    std::optional<Ghost> ghost_of_run() const {
        const bool watched = level_.inputs || level_.recording;
        const bool from_midway = run_.timeline().recording().opening.resumed;
        const Tick ticks = run_.record().ticks;
        if (watched || from_midway || ticks == kNever || run_.trace().player().prints.empty())
            return {};
        return Ghost{level_.card.key(), fingerprint_of(*level_.source), run_.world().difficulty(),
                     ticks, run_.trace().player()};
    }

    void carry_on_in(LoadedLevel fresh) {
        fresh.campaign = level_.campaign;
        if (level_.rival && level_.rival->fingerprint == fingerprint_of(*fresh.source))
            fresh.rival = level_.rival;
        Run run = run_.carried_on_in(fresh);
        scene_.options().ghost = ghost_ = nullptr;
        scene_ = Scene(run.world(), scene_.options());
        overlay_.carry_on_in(run.world(), run_.world());
        shell_.recorder.finish(run_.timeline().recording());
        run_ = std::move(run);
        level_ = std::move(fresh);
        camera_distance_ = camera_distance(level_.stage->level());
        faults_.clear();
        keeper_.stop();
        play_music();
        const Problems& warnings = level_.warnings;
        shell_.notices.withdraw(Notices::Topic::Level);
        shell_.notices.add(warnings.empty() ? "Reloaded" : "Reloaded. " + brief(warnings.front()),
                           Notices::Topic::Level);
        log::info("reloaded " + level_.card.file.string());
    }

    void pause() {
        if (level_.leave) return level_.leave();
        if (run_.over()) return;
        keeper_.save_place(run_);
        shell_.audio.set_paused(true);
        std::function<void()> to_checkpoint;
        if (run_.world().checkpoint()) to_checkpoint = [this] { retry(); };
        shell_.open(pause_screen(shell_, level_, to_checkpoint, [this] { keep_replay(); }));
    }

    Shell& shell_;
    LoadedLevel level_;
    double camera_distance_ = camera_distance(level_.stage->level());
    Run run_;
    ProgressKeeper keeper_;
    Record best_before_;
    std::shared_ptr<const RunPath> ghost_ = track_to_race();
    Scene scene_;
    Overlay overlay_;
    Reloader reloader_;
    Problems faults_;  ///< In the files as they are now.
    Clock::time_point drawn_at_ = Clock::now();
    double age_ = 0;
    double unseen_seconds_ = 0;  ///< Game time that the camera has yet to move through.
};

}  // namespace

ScreenPtr play_screen(Shell& shell, const LoadedLevel& level) {
    LoadedLevel listed = level;
    if (!listed.campaign) listed.campaign = find_campaign(shell, level.card.file);
    return std::make_unique<PlayScreen>(shell, listed);
}

}  // namespace ledgehound
