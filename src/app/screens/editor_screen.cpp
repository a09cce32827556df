#include <utility>

#include "app/screens/level_saver.hpp"
#include "app/screens/screens.hpp"
#include "core/log.hpp"
#include "level/cast_reader.hpp"
#include "view/editor/editor_window.hpp"
#include "view/ui/canvas.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// The editor's file and its way in and out. A trial of the level is played inside this screen, so
/// that there is no way to leave but past the question about unsaved work.
class EditorScreen final : public Screen {
public:
    EditorScreen(Shell& shell, const LevelFile& file, std::optional<Vec2> sight)
        : shell_(shell),
          state_(file.document()),
          window_(state_,
                  {.save = [this] { saver_.save([] {}); },
                   .save_as = [this] { saver_.save_as([] {}); },
                   .close = [this] { saver_.leave([this] { shell_.go(title_screen(shell_)); }); },
                   .quit = [this] { quit(); },
                   .play = [this](std::optional<Vec2> from) { play(from); }}),
          saver_(
              file, state_.draft, shell.campaign,
              [this](editor::Question question) { ask(std::move(question)); },
              [this](const std::string& message) { tell(message); }) {
        window_.viewport.first_sight = sight;
        read_archetypes();
        saver_.offer_recovery();
    }

    std::string name() const override { return "edit " + path().stem().string(); }
    bool needs_pointer() const override { return !trial_; }
    void shown() override { shell_.audio.set_paused(true); }

    bool event(const sf::Event& event) override {
        if (event.type == sf::Event::Closed) {
            end_trial();
            quit();
            return true;
        }
        if (trial_) return trial_->event(event);
        if (event.type == sf::Event::GainedFocus && !state_.tools.dragging()) saver_.follow_file();
        window_.gui.queue(shell_.input.by_letter(event));
        return true;
    }

    void press(Source source) override {
        if (trial_) trial_->press(source);
    }

    void update(double seconds) override {
        ended_trial_.reset();
        seconds_ = seconds;
        if (trial_) return trial_->update(seconds);
        clock_.advance(seconds);
        while (clock_.take_tick()) window_.viewport.tick();
        if (cast_watch_.changed(seconds)) read_archetypes();
    }

    void draw_scenery(Canvas& canvas) override {
        if (trial_) return trial_->draw_scenery(canvas);
        window_.title = path().filename().string() +
                        (saver_.file().exists() || state_.draft.modified() ? "" : "  (new)");
        window_.frame(canvas.target(), seconds_);
        saver_.keep_unsaved();
    }

    void draw(Canvas& canvas) override {
        if (trial_) canvas.prompts(std::array{Prompt{"Tab", "Edit"}});
    }

private:
    const fs::path& path() const { return saver_.file().path(); }

    void read_archetypes() {
        try {
            std::string text = read_file(shipped_cast_file());
            Document document(text, shipped_cast_file());
            state_.live_check.set_base_cast(read_cast(document));
            cast_text_ = std::move(text);
        } catch (const BadFile& bad) {
            tell(brief(bad.problems().front()));
        }
    }

    void play(std::optional<Vec2> from) {
        window_.gui.release_all();
        const editor::LoadedDocumentPtr& graph = state_.live_check.graph();
        const auto bake = [document = state_.draft.document(),
                           earlier = graph ? graph->stage : nullptr,
                           cast = state_.live_check.base_cast(), cast_text = cast_text_,
                           name = path().filename()](const OnProgress& progress) {
            const editor::LoadedDocument reading(document, *cast);
            if (!reading.stage) return LoadedLevel{};
            const auto source =
                std::make_shared<const LevelSource>(LevelSource{name, document.tidy(), cast_text});
            // With no file it is no level of the campaign, and sets no record.
            return LoadedLevel{card_of({}, reading.stage->level()), reading.stage, source}.baked(
                progress, earlier.get());
        };
        start_loading(shell_, {path().stem(), bake,
                               [this, from](const LoadedLevel& level) { try_out(level, from); }});
    }

    void try_out(LoadedLevel level, std::optional<Vec2> from) {
        if (!level.stage) return window_.tell("Mend the errors under Problems first");
        level.start = from;
        level.leave = [this] { end_trial(); };
        trial_ = play_screen(shell_, level);
        shell_.input.flush();
        trial_->shown();
        log::debug("trial");
    }

    void end_trial() {
        if (!trial_) return;
        ended_trial_ = std::move(trial_);
        window_.gui.release_all();
        shown();
        log::debug("screen: " + name());
    }

    void quit() {
        saver_.leave([this] { shell_.quit(); });
    }

    void ask(editor::Question question) {
        log::debug("asking: " + question.text);
        window_.ask(std::move(question));
    }

    void tell(const std::string& message) {
        log::debug(message);
        window_.tell(message);
    }

    Shell& shell_;
    editor::EditorState state_;
    editor::EditorWindow window_;
    LevelSaver saver_;
    FileWatch cast_watch_{std::vector{shipped_cast_file()}};
    std::string cast_text_ = shipped_cast_text();  ///< The last version that had no errors.
    ScreenPtr trial_;
    ScreenPtr ended_trial_;  ///< Kept for a frame, since it ends from inside its own methods.
    TickClock clock_;
    double seconds_ = 0;
};

}  // namespace

ScreenPtr editor_screen(Shell& shell, const fs::path& file, std::optional<Vec2> sight) {
    return std::make_unique<EditorScreen>(shell, LevelFile(file), sight);
}

void start_editing(Shell& shell, const fs::path& file, Vec2 sight) {
    try {
        shell.go(editor_screen(shell, file, sight));
    } catch (const BadFile& bad) {
        shell.warn(bad.what());
    }
}

}  // namespace ledgehound
