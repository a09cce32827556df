#include "app/saves/progress.hpp"

namespace ledgehound {

Record Progress::of(const std::string& level, const std::string& fingerprint) const {
    Record best;
    const auto found = records.find(level);
    if (found == records.end()) return best;
    for (const auto& [form, record] : found->second) {
        const bool counts = form == fingerprint || form.empty() || fingerprint.empty();
        best = best.best_with(counts ? record : Record{.finished = record.finished});
    }
    return best;
}

void Progress::add(const std::string& level, const Record& record, const std::string& fingerprint) {
    Record& kept = records[level][fingerprint];
    kept = kept.best_with(record);
}

}  // namespace ledgehound
