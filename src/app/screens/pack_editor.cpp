#include "app/screens/pack_editor.hpp"

#include <nlohmann/json.hpp>

#include "app/level_card.hpp"
#include "app/library.hpp"
#include "app/saves/free_name.hpp"
#include "app/screens/level_chooser.hpp"
#include "import/importer.hpp"
#include "level/level_writer.hpp"
#include "level/pack_folder.hpp"
#include "level/spelling.hpp"
#include "platform/files.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using editor::PackOrder;
using editor::Question;

fs::path order_file(const fs::path& pack) {
    fs::path file = campaign_file_in(pack);
    if (file.empty()) throw std::runtime_error(pack.string() + " has no campaign.json any more");
    require_in_pack(pack, file);
    return file;
}

/// Empty for a path that the pack may not use.
fs::path listed_file(const fs::path& pack, const std::string& written) {
    try {
        return path_in_pack(pack, written);
    } catch (const BadFile&) {
        return {};
    }
}

std::set<fs::path> files_named_by(const fs::path& pack, const PackOrder& order) {
    std::set<fs::path> named;
    for (const auto* paths : {&order.levels(), &order.others()}) {
        for (const std::string& path : *paths) named.insert(file_on_disk(listed_file(pack, path)));
    }
    return named;
}

/// As against a tileset, say. One that is broken gets the benefit of the doubt.
bool holds_level(const fs::path& file) {
    try {
        return is_map(file) || Document(file, limits::kListItems).root()["player"];
    } catch (const BadFile&) {
        return true;
    }
}

/// The levels in the pack's folder that are not among `named`. Only so many files are looked at,
/// as a campaign.json may lie at the top of anything.
std::vector<fs::path> unlisted_levels(const fs::path& pack, const std::set<fs::path>& named) {
    constexpr std::size_t kMostEntries = 2'000;
    std::vector<fs::path> entries = visible_files(pack);
    std::vector<fs::path> levels;
    for (std::size_t i = 0; i < std::min(entries.size(), kMostEntries); ++i) {
        const fs::path entry = entries[i];
        std::error_code unknown;
        const fs::file_status status = symlink_status(entry, unknown);
        if (is_directory(status) && campaign_file_in(entry).empty()) {
            std::ranges::move(visible_files(entry), std::back_inserter(entries));
        } else if (is_regular_file(status) && may_be_level(entry) && !named.contains(entry) &&
                   holds_level(entry)) {
            levels.push_back(entry);
        }
    }
    return levels;
}

}  // namespace

void PackEditor::show(const std::string& preface) {
    if (saver_.pack().empty()) return ask_name("");
    try {
        const fs::path file = order_file(saver_.pack());
        ask_({preface + "Each change is saved at once, in " + file.string() +
                  ". Click a level to open it.",
              {{"Done"}},
              std::nullopt,
              rows_for(read_file(file))});
    } catch (const std::runtime_error& failure) {
        ask_({std::string("Mend this in a text editor first: ") + failure.what(), {{"Close"}}});
    }
}

std::vector<Question::Row> PackEditor::rows_for(const std::string& text) {
    const fs::path pack = saver_.pack();
    const PackOrder order(text, order_file(pack));
    const auto shown = std::make_shared<const std::string>(text);
    const auto row = [&](const std::string& label, const fs::path& file) {
        const auto open = [this, file] {
            std::error_code missing;
            return exists(file_on_disk(file), missing) ? open_(file)
                                                       : show("That file is missing. ");
        };
        std::error_code missing;
        return Question::Row{
            editor::answer(label, open), {}, equivalent(file, saver_.file().path(), missing)};
    };
    const auto button = [&](const char* label, bool enabled, const Change& change) {
        return enabled ? changing(label, shown, change) : Question::Answer{label};
    };

    std::vector<Question::Row> rows{{{"In the order of play"}}};
    const std::vector<std::string>& levels = order.levels();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        rows.push_back(
            row(std::to_string(i + 1) + ".  " + levels[i], listed_file(pack, levels[i])));
        rows.back().buttons = {
            button("Up", i > 0, [i](PackOrder& o) { o.swap_levels(i, i - 1); }),
            button("Down", i + 1 < levels.size(), [i](PackOrder& o) { o.swap_levels(i, i + 1); }),
            button("Remove", levels.size() > 1, [i](PackOrder& o) { o.remove(i); })};
    }
    const std::vector<fs::path> unlisted = unlisted_levels(pack, files_named_by(pack, order));
    if (!unlisted.empty()) rows.push_back({{"In its folder, but not played"}});
    for (const fs::path& file : unlisted) {
        const std::string path = file.lexically_relative(pack).generic_string();
        rows.push_back(row(path, file));
        rows.back().buttons = {button("Add", true, [path](PackOrder& o) { o.add(path); })};
    }
    return rows;
}

Question::Answer PackEditor::changing(std::string label,
                                      const std::shared_ptr<const std::string>& shown,
                                      const Change& change) {
    return editor::answer(std::move(label), [this, shown, change] {
        try {
            const fs::path file = order_file(saver_.pack());
            if (read_file(file) != *shown)
                return show("Another program had changed the list, so nothing was done. ");
            PackOrder order(*shown, file);
            change(order);
            platform::write_atomically(file, order.text());
        } catch (const std::exception& failure) {
            return show(std::string("Not changed: ") + failure.what() + ". ");
        }
        show();
    });
}

bool PackEditor::list_level() {
    const fs::path pack = saver_.pack();
    if (pack.empty()) return false;
    const fs::path file = order_file(pack);
    const fs::path level = canonical(saver_.file().path());
    PackOrder order(read_file(file), file);
    if (files_named_by(pack, order).contains(level)) return false;
    order.add(level.lexically_relative(pack).generic_string());
    platform::write_atomically(file, order.text());
    return true;
}

void PackEditor::ask_name(const std::string& preface) {
    ask_({preface + "This level is in no pack of yours. Name a new one, in Your levels, and it "
                    "will be saved there as the first:",
          {{"Make the pack", [this](const std::string& name) { start_pack(name); }}, {"Cancel"}},
          ""});
}

void PackEditor::start_pack(const std::string& name) {
    const fs::path folder = own_levels_folder() / name;
    if (own_levels_folder().empty()) return ask_({"There is no home folder.", {{"Close"}}});
    if (name.empty() || name.starts_with('.') || name.find('/') != std::string::npos)
        return ask_name("A pack needs a name that a folder can have. ");
    if (free_name(folder) != folder) return ask_name(in_quotes(name) + " is taken. ");
    const std::string stem = lower_case(saver_.level_name().stem().string());
    const std::string level =
        (stem == "campaign" || stem == "archetypes" ? "level"
                                                    : saver_.level_name().stem().string()) +
        ".json";
    saver_.save_to(folder / level, [this, folder, name, level] {
        // After a failure, it may have been saved somewhere else.
        if (saver_.file().path() != folder / level) return;
        try {
            platform::write_atomically(
                folder / "campaign.json",
                tidy_json({{"version", 1}, {"name", name}, {"levels", std::vector{level}}}));
        } catch (const std::runtime_error& failure) {
            return ask_({std::string("No pack was made: ") + failure.what(), {{"Close"}}});
        }
        show();
    });
}

}  // namespace ledgehound
