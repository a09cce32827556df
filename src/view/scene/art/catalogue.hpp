#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/log.hpp"
#include "level/data_files.hpp"
#include "level/document.hpp"
#include "level/pack_assets.hpp"
#include "level/spelling.hpp"

namespace ledgehound {

/// Throws `BadFile` if the document had errors, and logs its warnings.
inline void finish_reading(const Document& document) {
    for (const Problem& warning : document.finish()) log::warn(warning.text());
}

/// The JSON files in one folder of assets and in packs' folders of that name, each read when first
/// wanted. A name from a level is only ever compared with theirs, and never becomes a path. What is
/// found in a pack lasts as long as its `PackAssets` do. For one thread only, but for `names`.
template <typename Item>
class Catalogue {
public:
    using Reader = Item (*)(Document& document);

    /// `what` names one item, in a warning.
    Catalogue(std::string_view folder, AssetFiles PackAssets::*own, std::string what,
              std::string usual, Reader reader)
        : folder_(data_folder() / "assets" / folder),
          own_(own),
          what_(std::move(what)),
          usual_(std::move(usual)),
          reader_(reader) {
        std::error_code unreadable;  // Then reading the usual item reports it.
        for (const auto& entry : std::filesystem::directory_iterator(folder_, unreadable)) {
            if (entry.path().extension() == ".json") shipped_names_.push_back(entry.path().stem());
        }
        std::ranges::sort(shipped_names_);
    }

    std::vector<std::string> names(const PackAssetsPtr& pack) const {
        std::vector<std::string> names = shipped_names_;
        if (!pack) return names;
        for (const auto& entry : (*pack).*own_) {
            if (!is_shipped(entry.first)) names.push_back(entry.first);
        }
        std::ranges::sort(names);
        return names;
    }

    /// The pack's, or else the game's. An empty name gives the usual item. So does an unknown one,
    /// or a pack's faulty one, with a warning the first time.
    const Item& find(std::string_view name, const PackAssetsPtr& pack) {
        const std::string key = name.empty() ? usual_ : lower_case(name);
        if (pack && ((*pack).*own_).contains(key))
            return cached(key, pack, [&] { return read_own(((*pack).*own_).at(key)); });
        if (key == usual_ || is_shipped(key)) return find_shipped(key);
        return cached(key, pack, [&] {
            const std::vector<std::string> all = names(pack);
            const std::vector<std::string_view> known(all.begin(), all.end());
            log::warn("unknown " + what_ + " " + in_quotes(name) + ", so using " +
                      in_quotes(usual_) + "; " + suggestion(name, known));
            return find_shipped(usual_);
        });
    }

    /// What `make` gave when this key was first asked for with this pack.
    template <typename Make>
    const Item& cached(const std::string& key, const PackAssetsPtr& pack, const Make& make) {
        if (pack && !by_pack_.contains(pack))
            std::erase_if(by_pack_, [](const auto& entry) { return entry.first.expired(); });
        Items& items = pack ? by_pack_[pack] : shipped_;
        const auto found = items.find(key);
        return (found != items.end() ? found : items.emplace(key, make()).first)->second;
    }

private:
    using Items = std::map<std::string, Item>;

    bool is_shipped(const std::string& key) const {
        return std::ranges::binary_search(shipped_names_, key);
    }

    const Item& find_shipped(const std::string& key) {
        return cached(key, nullptr, [&] {
            Document document(folder_ / (key + ".json"));
            Item item = reader_(document);
            finish_reading(document);
            return item;
        });
    }

    Item read_own(const AssetFile& file) {
        try {
            Document document(file.text, file.origin);
            return reader_(document);
        } catch (const BadFile& bad) {
            log::warn(bad.what());
            return find_shipped(usual_);
        }
    }

    std::filesystem::path folder_;
    AssetFiles PackAssets::*own_;
    std::string what_;
    std::string usual_;
    Reader reader_;
    std::vector<std::string> shipped_names_;
    Items shipped_;
    std::map<std::weak_ptr<const PackAssets>, Items, std::owner_less<>> by_pack_;
};

}  // namespace ledgehound
