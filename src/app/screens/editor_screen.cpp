#include <utility>

#include "app/library.hpp"
#include "app/screens/level_chooser.hpp"
#include "app/screens/pack_editor.hpp"
#include "app/screens/screens.hpp"
#include "core/log.hpp"
#include "level/cast_reader.hpp"
#include "level/pack_assets.hpp"
#include "level/pack_folder.hpp"
#include "view/editor/editor_window.hpp"
#include "view/ui/canvas.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// The editor's file and its way in and out. A trial of the level is played inside this screen, so
/// that there is no way to leave but past the question about unsaved work.
class EditorScreen final : public Screen {
public:
    /// `document` is that of the file, or what a new one starts as.
    EditorScreen(Shell& shell, const LevelFile& file, const editor::LevelDocument& document,
                 std::optional<Vec2> sight)
        : shell_(shell),
          state_(document),
          window_(
              state_,
              {.create = [this] { chooser_.ask_new(folder_for_new(), path()); },
               .open = [this] { chooser_.ask_open(path().parent_path()); },
               .order_pack = [this] { pack_editor_.show(); },
               .save = [this] { saver_.save([this] { join_pack(); }); },
               .save_as = [this] { saver_.save_as([this] { join_pack(); }); },
               .close = [this] { leave([this] { shell_.go(screen_listing(shell_, path())); }); },
               .quit = [this] { quit(); },
               .play = [this](std::optional<Vec2> from) { play(from); }}),
          saver_(file, state_.draft, shell.campaign, asker(),
                 [this](const std::string& message) { tell(message); }),
          chooser_(asker(),
                   [this](const fs::path& other, const auto& fresh) { edit(other, fresh); }),
          pack_editor_(saver_, asker(), [this](const fs::path& other) { edit(other, {}); }),
          is_new_(!file.exists()) {
        window_.viewport.first_sight = sight;
        find_pack();
        if (file.is_map()) tell("This is a copy of the map, which saving will not change");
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
        if (path() != packed_path_) find_pack();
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

    fs::path folder_for_new() const {
        return saver_.pack().empty() ? own_levels_folder() : path().parent_path();
    }

    /// Leaves for another level, unless the user would rather stay with unsaved edits.
    void edit(const fs::path& other, const std::optional<editor::LevelDocument>& fresh) {
        leave([this, other, fresh] {
            try {
                const LevelFile file(other);
                auto next = std::make_unique<EditorScreen>(
                    shell_, file, fresh && !file.exists() ? *fresh : file.document(), std::nullopt);
                next->state_.tools.clipboard = state_.tools.clipboard;
                shell_.go(std::move(next));
            } catch (const BadFile& bad) {
                tell(brief(bad.problems().front()));
            }
        });
    }

    void leave(const LevelSaver::Callback& then) {
        saver_.leave([this, then] {
            join_pack();
            then();
        });
    }

    /// A level that was begun in a pack's folder is listed there once it has been saved.
    void join_pack() {
        if (!saver_.file().exists() || !std::exchange(is_new_, false)) return;
        try {
            if (pack_editor_.list_level()) tell("Saved, and added to the end of its pack");
        } catch (const std::exception& failure) {
            shell_.warn(std::string("Saved, but not added to its pack: ") + failure.what());
        }
    }

    void find_pack() {
        packed_path_ = path();
        pack_folder_ = pack_folder_of(path());
        std::vector<fs::path> watched;
        if (!pack_folder_.empty()) watched = pack_asset_paths(pack_folder_);
        watched.push_back(shipped_cast_file());
        cast_watch_ = FileWatch(watched);
        read_archetypes();
    }

    void read_archetypes() {
        try {
            std::string text = read_file(shipped_cast_file());
            Document document(text, shipped_cast_file());
            PackAssetsPtr pack = read_pack_assets(pack_folder_);
            state_.live_check.set_base_cast(with_pack(read_cast(document), pack));
            pack_ = std::move(pack);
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
                           pack = pack_, name = path().filename()](const OnProgress& progress) {
            const editor::LoadedDocument reading(document, *cast);
            if (!reading.stage) return LoadedLevel{};
            const auto source = std::make_shared<const LevelSource>(
                LevelSource{name, document.tidy(), cast_text, pack});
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
        leave([this] { shell_.quit(); });
    }

    LevelSaver::Ask asker() {
        return [this](editor::Question question) {
            log::debug("asking: " + question.text);
            window_.ask(std::move(question));
        };
    }

    void tell(const std::string& message) {
        log::debug(message);
        window_.tell(message);
    }

    Shell& shell_;
    editor::EditorState state_;
    editor::EditorWindow window_;
    LevelSaver saver_;
    LevelChooser chooser_;
    PackEditor pack_editor_;
    bool is_new_;           ///< It has yet to be saved for the first time.
    fs::path packed_path_;  ///< The path that `pack_folder_` was found for.
    fs::path pack_folder_;
    PackAssetsPtr pack_;
    FileWatch cast_watch_;
    std::string cast_text_ = shipped_cast_text();  ///< The last version that had no errors.
    ScreenPtr trial_;
    ScreenPtr ended_trial_;  ///< Kept for a frame, since it ends from inside its own methods.
    TickClock clock_;
    double seconds_ = 0;
};

}  // namespace

ScreenPtr editor_screen(Shell& shell, const fs::path& file, std::optional<Vec2> sight) {
    const LevelFile level(file);
    return std::make_unique<EditorScreen>(shell, level, level.document(), sight);
}

void start_editing(Shell& shell, const fs::path& file, Vec2 sight) {
    try {
        shell.go(editor_screen(shell, file, sight));
    } catch (const BadFile& bad) {
        shell.warn(bad.what());
    }
}

}  // namespace ledgehound
