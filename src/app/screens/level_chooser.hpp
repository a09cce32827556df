#pragma once

#include <filesystem>

#include "editor/level_document.hpp"
#include "view/editor/question.hpp"

namespace ledgehound {

/// The file that a typed name means, where `folder` was offered.
std::filesystem::path typed_level_path(const std::string& typed,
                                       const std::filesystem::path& folder);

/// The editor's questions for New and Open. It changes no file.
class LevelChooser {
public:
    using Ask = std::function<void(editor::Question)>;
    /// `fresh` is what a new level starts as.
    using Chosen = std::function<void(const std::filesystem::path& file,
                                      const std::optional<editor::LevelDocument>& fresh)>;

    LevelChooser(Ask ask, Chosen chosen) : ask_(std::move(ask)), chosen_(std::move(chosen)) {}

    /// `current` is being edited, so its name is taken even if it has never been saved.
    void ask_new(const std::filesystem::path& folder, const std::filesystem::path& current,
                 const std::string& preface = "");
    void ask_open(const std::filesystem::path& folder, const std::string& preface = "");

private:
    void open(const std::filesystem::path& path, const std::filesystem::path& folder);

    Ask ask_;
    Chosen chosen_;
};

}  // namespace ledgehound
