#pragma once

#include "app/campaign.hpp"
#include "app/saves/recovery_file.hpp"
#include "app/saves/save_file.hpp"
#include "editor/draft.hpp"
#include "view/editor/question.hpp"

namespace ledgehound {

/// Saves, reloads and recovers the editor's draft, and asks before anything could be lost.
class LevelSaver {
public:
    using Callback = std::function<void()>;
    using Ask = std::function<void(editor::Question)>;

    /// `draft` began as `file.document()`.
    LevelSaver(LevelFile file, editor::Draft& draft, const Campaign& campaign, Ask ask,
               Notify tell);

    const LevelFile& file() const { return file_; }
    /// The folder of the user's pack that the file is in. Empty if none.
    std::filesystem::path pack() const;
    /// The file's name, or for a map one that a level made from it can have.
    std::filesystem::path level_name() const;

    // Each calls `then` once the draft is safe, which may be after questions, or never.
    void save(const Callback& then);
    void save_as(const Callback& then);
    void save_to(const std::filesystem::path& path, const Callback& then);
    void leave(const Callback& then);

    /// Asks about the edits that editors which have gone left unsaved.
    void offer_recovery();
    /// Takes up what another program has saved, if there is nothing here to lose.
    void follow_file();
    /// Call after every frame, so that a crash loses at most the drag in progress.
    void keep_unsaved();

private:
    void save_copy(const Callback& then);
    /// A typed name with no folder goes to the one that is offered.
    void ask_where(const std::string& text, const Callback& then);
    void write(LevelFile file, const Callback& then, const std::string& preface = "");
    void reload();
    void offer(const editor::LevelDocument& edits);
    void replace(const std::string& step, const editor::LevelDocument& with);
    void drop_unsaved();

    LevelFile file_;
    editor::Draft& draft_;
    const Campaign& campaign_;
    Ask ask_;
    Notify tell_;
    bool shipped_;  ///< `file_` came with the game, and is never written.
    std::optional<RecoveryFile> recovery_;
    std::optional<editor::LevelDocument> kept_;  ///< What `keep_unsaved` last saw.
    std::vector<RecoveryFile> abandoned_;        ///< Still to be asked about.
};

}  // namespace ledgehound
