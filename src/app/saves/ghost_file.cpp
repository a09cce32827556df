#include "app/saves/ghost_file.hpp"

#include <nlohmann/json.hpp>

#include "app/saves/free_name.hpp"
#include "level/document.hpp"
#include "level/json_text.hpp"
#include "platform/file_lock.hpp"
#include "platform/files.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

constexpr Tick kLongestGhost = RunPath::kInterval * (RunPath::kMostPrints - 1);

Footprint read_footprint(const Node& node) {
    // A body can fall a little way out of the largest level.
    constexpr Span kReach{-2 * limits::kCoordinate, 2 * limits::kCoordinate};
    const Items parts = node.items();
    if (parts.size() != 4) {
        node.error("expected [x, y, facing, support]");
        return {};
    }
    return {{parts[0].number(kReach), parts[1].number(kReach)},
            parts[2].whole({-1, 1}) < 0 ? -1 : 1,
            parts[3].choice(kSupportNames, "support", Support::Ground)};
}

std::string ghost_text(const Ghost& ghost) {
    const auto hundredths = [](double tiles) { return std::round(tiles * 100) / 100; };
    nlohmann::ordered_json path = nlohmann::ordered_json::array();
    for (const Footprint& print : ghost.track.prints) {
        path.push_back({hundredths(print.at.x), hundredths(print.at.y), print.facing,
                        kSupportNames[static_cast<std::size_t>(print.support)]});
    }
    const nlohmann::ordered_json json{{"version", Ghost::kVersion},
                                      {"level", ghost.level},
                                      {"fingerprint", ghost.fingerprint},
                                      {"difficulty", name_of(ghost.difficulty)},
                                      {"ticks", ghost.ticks},
                                      {"path", std::move(path)}};
    return json_text(json) + "\n";
}

/// None if it cannot be read, or is a run of another level.
std::optional<Tick> time_of_ghost_in(const std::filesystem::path& file,
                                     const std::string& fingerprint) {
    try {
        const Ghost ghost = load_ghost(file);
        return ghost.fingerprint == fingerprint ? std::optional(ghost.ticks) : std::nullopt;
    } catch (const BadFile&) {
        return {};
    }
}

}  // namespace

std::filesystem::path ghost_file(const SaveSlot& slot, const std::string& fingerprint,
                                 Difficulty difficulty) {
    return slot.file("ghosts",
                     "." + fingerprint + "." + std::string(name_of(difficulty)) + ".ghost");
}

Ghost load_ghost(const std::filesystem::path& file) {
    std::error_code unknown;  // Reading it then says what is wrong.
    if (const auto bytes = file_size(file, unknown); !unknown && bytes > Ghost::kMostBytes)
        throw BadFile({{.file = file.string(), .message = "a ghost may be at most 8 MiB"}});
    Document document(file);
    const Node root = document.root();
    Ghost ghost;
    if (root.is_object() && root.readable_version(Ghost::kVersion)) {
        root.required("version", "a number");
        ghost.level = root.required("level", "a level's name").text();
        ghost.fingerprint = root.required("fingerprint", "a level's fingerprint").text();
        ghost.difficulty =
            root["difficulty"].choice(kDifficultyNames, "difficulty", Difficulty::Normal);
        ghost.ticks = root.required("ticks", "the run's length").whole({0, kLongestGhost});
        const Node path = root.required("path", "a list");
        for (const Node& print : path.items(RunPath::kMostPrints))
            ghost.track.prints.push_back(read_footprint(print));
        const int expected = ghost.ticks / RunPath::kInterval + 1;
        if (!document.has_errors() && std::ssize(ghost.track.prints) != expected)
            path.error("expected " + std::to_string(expected) + " points for that many ticks");
    }
    if (!document.has_errors() && ghost.track.prints.empty()) root.error("expected a ghost");
    document.throw_errors();
    return ghost;
}

void save_ghost_if_faster(const std::filesystem::path& file, const Ghost& ghost) {
    if (ghost.ticks > kLongestGhost) return;
    create_directories(file.parent_path());
    const platform::FileLock lock(file.parent_path());
    if (exists(file)) {
        const std::optional<Tick> rival = time_of_ghost_in(file, ghost.fingerprint);
        if (rival && *rival <= ghost.ticks) return;
        if (!rival) platform::back_up(file);
    }
    platform::write_atomically(file, ghost_text(ghost));
}

std::filesystem::path keep_ghost(const Ghost& ghost) {
    if (ghost.ticks > kLongestGhost)
        throw std::runtime_error("a ghost may be at most an hour long");
    std::string time = time_text(ghost.ticks);
    std::ranges::replace(time, ':', 'm');
    std::ranges::replace(time, '.', 's');
    const std::filesystem::path wanted =
        SaveSlot{{}, ghost.level}.file("ghosts", "-" + time + ".ghost");
    if (wanted.empty()) throw std::runtime_error("cannot write the ghost: HOME is not set");
    std::filesystem::path file = free_name(wanted);
    platform::write_atomically(file, ghost_text(ghost));
    return file;
}

}  // namespace ledgehound
