#pragma once

#include "app/screens/level_saver.hpp"
#include "editor/pack_order.hpp"

namespace ledgehound {

/// The editor's list of a pack's levels. Each change is written to campaign.json at once.
class PackEditor {
public:
    using Open = std::function<void(const std::filesystem::path&)>;

    PackEditor(LevelSaver& saver, LevelSaver::Ask ask, Open open)
        : saver_(saver), ask_(std::move(ask)), open_(std::move(open)) {}

    /// For a level that is in no pack, it offers to start one.
    void show(const std::string& preface = "");
    /// Puts the level at the end of its pack, unless that names it already. Returns whether it did.
    /// Throws `std::exception`.
    bool list_level();

private:
    using Change = std::function<void(editor::PackOrder&)>;

    std::vector<editor::Question::Row> rows_for(const std::string& text);
    /// An answer that makes the change, if the file is still `shown`.
    editor::Question::Answer changing(std::string label,
                                      const std::shared_ptr<const std::string>& shown,
                                      const Change& change);
    void ask_name(const std::string& preface);
    void start_pack(const std::string& name);

    LevelSaver& saver_;
    LevelSaver::Ask ask_;
    Open open_;
};

}  // namespace ledgehound
