#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/log.hpp"
#include "level/data_files.hpp"
#include "level/document.hpp"
#include "level/spelling.hpp"

namespace ledgehound {

/// The JSON files in one folder of assets, by name, each read when first wanted. A name from a
/// level is only ever compared with theirs, and never becomes a path.
template <typename Item>
class Catalogue {
public:
    using Reader = Item (*)(const std::filesystem::path& file);

    /// `what` names one item, in a warning.
    Catalogue(std::string_view folder, std::string what, std::string usual, Reader reader)
        : folder_(data_folder() / "assets" / folder),
          what_(std::move(what)),
          usual_(std::move(usual)),
          reader_(reader) {
        std::error_code unreadable;  // Then reading the usual item reports it.
        for (const auto& entry : std::filesystem::directory_iterator(folder_, unreadable)) {
            if (entry.path().extension() == ".json") names_.push_back(entry.path().stem());
        }
        std::ranges::sort(names_);
    }

    const std::vector<std::string>& names() const { return names_; }

    /// An empty name gives the usual item. So does an unknown one, with a warning the first time.
    const Item& find(std::string_view name) {
        const std::string key = name.empty() ? usual_ : lower_case(name);
        if (const auto found = items_.find(key); found != items_.end()) return found->second;
        if (key == usual_ || std::ranges::binary_search(names_, key)) {
            return items_.emplace(key, reader_(folder_ / (key + ".json"))).first->second;
        }
        const std::vector<std::string_view> known(names_.begin(), names_.end());
        log::warn("unknown " + what_ + " " + in_quotes(name) + ", so using " + in_quotes(usual_) +
                  "; " + suggestion(name, known));
        return items_.emplace(key, find(usual_)).first->second;
    }

private:
    std::filesystem::path folder_;
    std::string what_;
    std::string usual_;
    Reader reader_;
    std::vector<std::string> names_;
    std::map<std::string, Item> items_;
};

/// Throws `BadFile` if the document had errors, and logs its warnings.
inline void finish_reading(const Document& document) {
    for (const Problem& warning : document.finish()) log::warn(warning.text());
}

}  // namespace ledgehound
