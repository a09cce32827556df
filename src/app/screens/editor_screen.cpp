#include <utility>

#include "app/saves/level_file.hpp"
#include "app/screens/screens.hpp"
#include "core/log.hpp"
#include "view/editor/editor_window.hpp"
#include "view/ui/canvas.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using editor::LevelDocument;
using Deed = std::function<void()>;

fs::path recovery_folder() {
    const fs::path folder = user_folder("XDG_DATA_HOME", ".local/share");
    return folder.empty() ? folder : folder / "recovery";
}

editor::Question::Answer answer(std::string label, const Deed& deed) {
    return {std::move(label), [deed](const std::string& /*typed*/) { deed(); }};
}

/// The editor's file and its way in and out. A trial of the level is played inside this screen, so
/// that there is no way to leave but past the question about unsaved work.
class EditorScreen final : public Screen {
public:
    EditorScreen(Shell& shell, const fs::path& file, std::optional<Vec2> sight)
        : shell_(shell),
          file_(file, recovery_folder()),
          state_(file_.document()),
          bench_(state_, {.save = [this] { save([] {}); },
                          .save_as = [this] { ask_where("Save the level as:", [] {}); },
                          .close = [this] { leave([this] { shell_.go(title_screen(shell_)); }); },
                          .quit = [this] { quit(); },
                          .play = [this](std::optional<Vec2> from) { play(from); }}) {
        bench_.viewport.first_sight = sight;
        if (const auto unsaved = file_.unsaved()) offer_recovery(*unsaved);
    }

    std::string name() const override { return "edit " + file_.path().stem().string(); }
    bool needs_pointer() const override { return !trial_; }
    void shown() override { shell_.audio.set_paused(true); }

    bool event(const sf::Event& event) override {
        if (event.type == sf::Event::Closed) {
            end_trial();
            quit();
            return true;
        }
        if (trial_) return trial_->event(event);
        if (event.type == sf::Event::GainedFocus) follow_file();
        bench_.gui.queue(event);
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
        while (clock_.take_tick()) bench_.viewport.tick();
        keep_unsaved();
    }

    void draw_scenery(Canvas& canvas) override {
        if (trial_) return trial_->draw_scenery(canvas);
        bench_.title = file_.path().filename().string() +
                       (file_.exists() || state_.draft.modified() ? "" : "  (new)");
        bench_.frame(canvas.target(), seconds_);
    }

    void draw(Canvas& canvas) override {
        if (trial_) canvas.prompts(std::array{Prompt{"Tab", "Edit"}});
    }

private:
    void play(std::optional<Vec2> from) {
        keep_unsaved();
        bench_.gui.release_all();
        const editor::LoadedDocumentPtr& graph = state_.live_check.graph();
        const auto bake = [document = state_.draft.document(),
                           earlier = graph ? graph->stage : nullptr,
                           name = file_.path().filename()](const OnProgress& progress) {
            const editor::LoadedDocument reading(document);
            if (!reading.stage) return LoadedLevel{};
            const auto source = std::make_shared<const LevelSource>(
                LevelSource{name, document.tidy(), shipped_cast_text()});
            // With no file it is no level of the campaign, and sets no record.
            return LoadedLevel{card_of({}, reading.stage->level()), reading.stage, source}.baked(
                progress, earlier.get());
        };
        start_loading(shell_, {file_.path().stem(), bake,
                               [this, from](const LoadedLevel& level) { try_out(level, from); }});
    }

    void try_out(LoadedLevel level, std::optional<Vec2> from) {
        if (!level.stage) return bench_.tell("Mend the errors under Problems first");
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
        bench_.gui.release_all();
        shown();
        log::debug("screen: " + name());
    }

    void quit() {
        leave([this] { shell_.quit(); });
    }

    void leave(const Deed& go) {
        if (!state_.draft.modified()) return go();
        const Deed discard = [this, go] {
            file_.drop_unsaved();
            go();
        };
        ask({"This level has edits that are not saved.",
             {answer("Save", [this, go] { save(go); }),
              answer("Discard them", discard),
              {"Cancel"}}});
    }

    void save(const Deed& then) {
        if (!file_.changed_outside()) return write(file_, then);
        ask({"Another program has changed " + file_.path().string() + " since it was opened.",
             {answer("Save elsewhere…", [this, then] { ask_where("Save the level as:", then); }),
              answer("Overwrite it", [this, then] { write(file_, then); }),
              answer("Load it", [this] { reload(); }),
              {"Cancel"}}});
    }

    void ask_where(const std::string& text, const Deed& then) {
        ask({text,
             {{"Save", [this, then](const std::string& typed) { save_as(typed, then); }},
              {"Cancel"}},
             (own_levels_folder() / file_.path().filename()).string()});
    }

    void save_as(fs::path path, const Deed& then) {
        if (!path.has_filename()) return ask_where("The level needs a file name:", then);
        if (!path.has_extension()) path += ".json";
        try {
            const LevelFile other(path, recovery_folder());
            if (!other.exists()) return write(other, then);
            ask({path.string() + " exists already.",
                 {answer("Choose again…", [this, then] { ask_where("Save the level as:", then); }),
                  answer("Replace it", [this, other, then] { write(other, then); }),
                  {"Cancel"}}});
        } catch (const std::runtime_error& failure) {
            ask_where(std::string(failure.what()) + ". Save it elsewhere:", then);
        }
    }

    void write(LevelFile file, const Deed& then) {
        std::string report = "Saved " + file.path().string();
        try {
            if (const auto backup = file.save(state_.draft.document())) {
                report += "; its comments are kept in " + backup->filename().string();
            }
        } catch (const std::runtime_error& failure) {
            return ask_where("Cannot write " + file.path().string() + " (" + failure.what() +
                                 "). Save it elsewhere:",
                             then);
        }
        file_.drop_unsaved();
        file_ = std::move(file);
        state_.draft.mark_saved();
        tell(report);
        then();
    }

    /// Takes up what a text editor has saved, if there is nothing here to lose.
    void follow_file() {
        if (!state_.draft.modified() && !state_.tools.dragging() && file_.changed_outside())
            reload();
    }

    void reload() {
        try {
            const LevelFile fresh(file_.path(), recovery_folder());
            replace("reload", fresh.document());
            file_ = fresh;
            state_.draft.mark_saved();
            tell("Loaded the changed file; Undo goes back");
        } catch (const std::runtime_error& failure) {
            tell(failure.what());
        }
    }

    void offer_recovery(const LevelDocument& unsaved) {
        // Both answers leave the edits in the history, in case it was the wrong one.
        const Deed recover = [this, unsaved] {
            replace("recover", unsaved);
            file_.drop_unsaved();
        };
        const Deed decline = [this, recover] {
            recover();
            state_.draft.undo();
        };
        ask({"The editor was stopped before edits to this level were saved.",
             {answer("Recover them", recover), answer("Open the file as it is", decline)}});
    }

    void replace(const std::string& step, const LevelDocument& with) {
        state_.draft.apply(step, [&](LevelDocument& document) { document = with; });
    }

    /// After every step, so that a crash loses at most the drag in progress.
    void keep_unsaved() {
        const editor::Draft& draft = state_.draft;
        if (draft.previewing() || !shell_.running()) return;
        if (!draft.modified()) {
            if (std::exchange(kept_, std::nullopt)) file_.drop_unsaved();
        } else if (!kept_ || !kept_->shares(draft.document())) {
            kept_ = draft.document();
            try {
                file_.keep_unsaved(*kept_);
            } catch (const std::system_error& failure) {
                tell(std::string("No copy is kept against a crash: ") + failure.what());
            }
        }
    }

    void ask(editor::Question question) {
        log::debug("asking: " + question.text);
        bench_.ask(std::move(question));
    }

    void tell(const std::string& message) {
        log::debug(message);
        bench_.tell(message);
    }

    Shell& shell_;
    LevelFile file_;
    editor::EditorState state_;
    editor::EditorWindow bench_;
    std::optional<LevelDocument> kept_;  ///< In the recovery file.
    ScreenPtr trial_;
    ScreenPtr ended_trial_;  ///< Kept for a frame, since it ends from inside its own methods.
    TickClock clock_;
    double seconds_ = 0;
};

}  // namespace

ScreenPtr editor_screen(Shell& shell, const fs::path& file, std::optional<Vec2> sight) {
    return std::make_unique<EditorScreen>(shell, file, sight);
}

void start_editing(Shell& shell, const fs::path& file, Vec2 sight) {
    try {
        shell.go(editor_screen(shell, file, sight));
    } catch (const BadFile& bad) {
        shell.warn(bad.what());
    }
}

}  // namespace ledgehound
