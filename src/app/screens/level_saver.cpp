#include "app/screens/level_saver.hpp"

#include "app/library.hpp"
#include "app/saves/free_name.hpp"
#include "app/screens/level_chooser.hpp"
#include "core/log.hpp"
#include "level/pack_folder.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using editor::answer;
using editor::LevelDocument;

}  // namespace

LevelSaver::LevelSaver(LevelFile file, editor::Draft& draft, const Campaign& campaign, Ask ask,
                       Notify tell)
    : file_(std::move(file)),
      draft_(draft),
      campaign_(campaign),
      ask_(std::move(ask)),
      tell_(std::move(tell)),
      shipped_(campaign.is_shipped(file_.path())),
      abandoned_(RecoveryFile::abandoned(file_)) {}

fs::path LevelSaver::pack() const {
    return shipped_ ? fs::path() : pack_folder_of(file_.path());
}

fs::path LevelSaver::level_name() const {
    if (!file_.is_map()) return file_.path().filename();
    const fs::path name = file_.path().filename().replace_extension(".json");
    return name == file_.path().filename() ? fs::path(name.stem().string() + "-level.json") : name;
}

void LevelSaver::save(const Callback& then) {
    if (file_.is_map()) {
        return ask_where("The map stays as it is. Save a level that is made from it as:", then);
    }
    if (shipped_) return save_copy(then);
    if (!file_.changed_outside()) return write(file_, then);
    ask_({"Another program has changed " + file_.path().string() + " since these edits began.",
          {answer("Save elsewhere…", [this, then] { save_as(then); }),
           answer("Overwrite it", [this, then] { write(file_, then); }),
           answer("Load it", [this] { reload(); }),
           {"Cancel"}}});
}

void LevelSaver::save_copy(const Callback& then) {
    const std::string preface = "The game's own level stays as it is. ";
    if (own_levels_folder().empty()) return ask_where(preface + "Save a copy as:", then);
    try {
        write(LevelFile(free_name(own_levels_folder() / file_.path().filename())), then, preface);
    } catch (const BadFile& bad) {
        ask_where(std::string(bad.what()) + ". Save it elsewhere:", then);
    }
}

void LevelSaver::save_as(const Callback& then) {
    ask_where("Save the level as:", then);
}

void LevelSaver::leave(const Callback& then) {
    if (!draft_.modified()) return then();
    const Callback discard = [this, then] {
        drop_unsaved();
        kept_ = draft_.document();  // Or this last frame would keep them again.
        then();
    };
    ask_({"This level has edits that are not saved.",
          {answer("Save", [this, then] { save(then); }),
           answer("Discard them", discard),
           {"Cancel"}}});
}

void LevelSaver::ask_where(const std::string& text, const Callback& then) {
    // A level of a pack may need that pack's archetypes and themes.
    const fs::path folder = pack().empty() ? own_levels_folder() : file_.path().parent_path();
    const auto accept = [this, folder, then](const std::string& typed) {
        if (!fs::path(typed).has_filename()) return ask_where("The level needs a file name:", then);
        save_to(typed_level_path(typed, folder), then);
    };
    ask_({text, {{"Save", accept}, {"Cancel"}}, (folder / level_name()).string()});
}

void LevelSaver::save_to(const fs::path& path, const Callback& then) {
    if (campaign_.is_shipped(path))
        return ask_where(path.string() + " is the game's own. Save it elsewhere:", then);
    try {
        const LevelFile other(path);
        if (other.is_map())
            return ask_where(path.string() + " is for Tiled or LDtk. Save it elsewhere:", then);
        if (!other.exists()) return write(other, then);
        ask_({path.string() + " exists already.",
              {answer("Choose again…", [this, then] { save_as(then); }),
               answer("Replace it", [this, other, then] { write(other, then); }),
               {"Cancel"}}});
    } catch (const BadFile& bad) {
        ask_where(std::string(bad.what()) + ". Save it elsewhere:", then);
    }
}

void LevelSaver::write(LevelFile file, const Callback& then, const std::string& preface) {
    try {
        file.save(draft_.document());
    } catch (const std::runtime_error& failure) {
        return ask_where("Cannot write " + file.path().string() + " (" + failure.what() +
                             "). Save it elsewhere:",
                         then);
    }
    drop_unsaved();
    file_ = std::move(file);
    shipped_ = false;
    draft_.mark_saved();
    tell_(preface + "Saved " + file_.path().string());
    then();
}

void LevelSaver::follow_file() {
    if (!draft_.modified() && file_.changed_outside()) reload();
}

void LevelSaver::reload() {
    try {
        const LevelFile fresh(file_.path());
        replace("reload", fresh.document());
        drop_unsaved();
        file_ = fresh;
        draft_.mark_saved();
        tell_("Loaded the changed file; Undo goes back");
    } catch (const std::runtime_error& failure) {
        tell_(failure.what());
    }
}

void LevelSaver::offer_recovery() {
    for (; !abandoned_.empty(); abandoned_.erase(abandoned_.begin())) {
        try {
            return offer(abandoned_.front().read());
        } catch (const BadFile& bad) {
            log::warn(bad.what());
        }
    }
}

void LevelSaver::offer(const LevelDocument& edits) {
    const Callback recover = [this, edits] {
        replace("recover", edits);
        file_.set_base(abandoned_.front().base());
        // The file is this editor's now, and any older ones wait for the next.
        recovery_ = std::move(abandoned_.front());
        kept_ = draft_.document();
        abandoned_.clear();
    };
    const Callback postpone = [this] {
        abandoned_.erase(abandoned_.begin());
        offer_recovery();
    };
    const Callback discard = [this, edits, postpone] {
        // They stay a Redo away, in case that was the wrong answer.
        replace("recover", edits);
        if (draft_.modified()) draft_.undo();
        abandoned_.front().remove();
        postpone();
    };
    const bool stale = abandoned_.front().base() != file_.base();
    ask_({std::string("The editor was stopped before edits to this level were saved.") +
              (stale ? " The file has changed since." : ""),
          {answer("Recover them", recover), answer("Discard them", discard),
           answer("Not now", postpone)}});
}

void LevelSaver::replace(const std::string& step, const LevelDocument& with) {
    draft_.apply(step, [&](LevelDocument& document) { document = with; });
}

void LevelSaver::keep_unsaved() {
    if (draft_.previewing()) return;
    if (!draft_.modified()) return drop_unsaved();
    if (kept_ && kept_->shares(draft_.document())) return;
    kept_ = draft_.document();
    try {
        if (!recovery_) recovery_.emplace(file_);
        recovery_->write(*kept_);
    } catch (const std::runtime_error& failure) {
        tell_(std::string("No copy is kept against a crash: ") + failure.what());
    }
}

void LevelSaver::drop_unsaved() {
    if (recovery_) recovery_->remove();
    recovery_.reset();
    kept_.reset();
}

}  // namespace ledgehound
