#include "app/saves/progress.hpp"

namespace ledgehound {

Record Progress::of(const std::string& level, const std::string& fingerprint,
                    Difficulty difficulty) const {
    Record best;
    const auto found = records.find(level);
    if (found == records.end()) return best;
    for (const auto& [key, kept] : found->second) {
        const std::string& form = key.first;
        const Record record = key.second == difficulty ? kept : kept.without_bests();
        const bool counts = form == fingerprint || form.empty() || fingerprint.empty();
        best = best.best_with(counts ? record : Record{.finished = record.finished});
    }
    return best;
}

Record Progress::earlier(const std::string& level, const std::string& fingerprint,
                         Difficulty difficulty) const {
    Record best;
    const auto found = records.find(level);
    if (found == records.end() || fingerprint.empty()) return best;
    for (const auto& [key, kept] : found->second) {
        if (key.first != fingerprint && !key.first.empty())
            best = best.best_with(key.second == difficulty ? kept : kept.without_bests());
    }
    return best;
}

void Progress::add(const std::string& level, const Record& record, const std::string& fingerprint,
                   Difficulty difficulty) {
    Record& kept = records[level][{fingerprint, difficulty}];
    kept = kept.best_with(record);
}

}  // namespace ledgehound
