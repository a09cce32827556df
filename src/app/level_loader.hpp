#pragma once

#include <functional>

#include "app/file_watch.hpp"
#include "replay/recording.hpp"

namespace ledgehound {

class Document;
struct Imported;

/// A level's file, ready to be parsed.
struct LevelText {
    std::filesystem::path file;
    std::shared_ptr<const LevelSource> source;  ///< A map has been turned into a level's JSON.
    std::shared_ptr<const Cast> cast;           ///< What the level's own archetypes extend.
    bool imported = false;
    /// Of the import and the pack's archetypes; after `parse`, the level's too.
    Problems warnings;

    /// May report more problems to the document, which gives them their lines.
    using Inspect = std::function<void(Document&, const Level&)>;
    /// Throws `BadFile`.
    Level parse(const Inspect& inspect = {});
};

/// The one way from a path to a level: ours or another editor's, loose or in a pack. It reads each
/// pack's files once, however many levels it is asked for.
class LevelLoader {
public:
    /// Throws `BadFile`.
    LevelText read(const std::filesystem::path& file);
    /// With its pack's archetypes, and no file from outside that pack. Throws `BadFile`.
    Imported import_map(const std::filesystem::path& file);
    /// On all that it has read or tried to, from before it did.
    FileWatch& watch() { return watch_; }

private:
    /// What the levels of a pack share, or loose ones.
    struct Shared {
        std::filesystem::path pack;
        std::string shipped_archetypes;
        PackAssetsPtr assets;
        std::shared_ptr<const Cast> cast;
        Problems warnings;
    };

    const Shared& shared_by(const std::filesystem::path& file);

    FileWatch watch_;
    std::map<std::filesystem::path, std::filesystem::path> pack_by_folder_;
    std::map<std::filesystem::path, Shared> by_pack_;
};

/// With its warnings logged. Throws `BadFile`.
Level load_any_level(const std::filesystem::path& file);

/// The pack's folder, if `path` is that or its campaign.json. Empty for any other file. Throws
/// `BadFile` for a folder that is no pack.
std::filesystem::path pack_named_by(const std::filesystem::path& path);

}  // namespace ledgehound
