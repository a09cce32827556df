#include "app/saves/progress_file.hpp"

#include <nlohmann/json.hpp>

#include "app/saves/first_release.hpp"
#include "app/saves/save_file.hpp"
#include "level/json_text.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto kCounts = std::to_array<std::pair<const char*, int Record::*>>({
    {"best_ticks", &Record::ticks},
    {"coins", &Record::coins},
    {"relics", &Record::relics},
    {"best_score", &Record::points},
    {"best_wave", &Record::wave},
});

Json to_json(const std::string& level, const std::string& fingerprint, Difficulty difficulty,
             const Record& record) {
    constexpr Record kBlank;
    Json entry{{"level", level}, {"finished", record.finished}};
    for (const auto& [key, member] : kCounts) {
        if (record.*member != kBlank.*member) entry[key] = record.*member;
    }
    if (record.unseen) entry["unseen"] = true;
    if (!fingerprint.empty()) entry["fingerprint"] = fingerprint;
    entry["difficulty"] = name_of(difficulty);
    return entry;
}

}  // namespace

bool read_progress(const Node& root, Progress& progress) {
    const Node levels = root.required("levels", "a list");
    for (const Node& entry : levels.items(limits::kFileBytes)) {
        if (!entry.is_object()) continue;
        Record record{.finished = entry["finished"].flag(), .unseen = entry["unseen"].flag()};
        for (const auto& [key, member] : kCounts) {
            record.*member = entry[key].whole({0, kNever}, record.*member);
        }
        const std::string level = entry.required("level", "a level's name").text();
        if (level.empty()) continue;
        progress.add(
            level, record, entry["fingerprint"].text(first_release_fingerprint(level)),
            entry["difficulty"].choice(kDifficultyNames, "difficulty", Difficulty::Normal));
    }
    return levels.is_list();
}

std::string progress_text(const Progress& progress) {
    Json levels = Json::array();
    for (const auto& [level, forms] : progress.records) {
        for (const auto& [key, record] : forms)
            levels.push_back(to_json(level, key.first, key.second, record));
    }
    return json_text({{"version", SaveFile::kVersion}, {"levels", std::move(levels)}}, 2) + "\n";
}

}  // namespace ledgehound
