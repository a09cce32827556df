#include <iostream>

#include "app/commands/commands.hpp"
#include "app/saves/output_file.hpp"
#include "core/log.hpp"
#include "editor/comments.hpp"
#include "import/merge.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "level/pack_assets.hpp"
#include "level/pack_folder.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

std::pair<std::string, std::string> parse_mapping(const std::string& mapping, const Cast& cast) {
    const std::size_t equals = mapping.rfind('=');
    if (equals == std::string::npos || equals == 0) {
        throw BadUsage("--map expects NAME=MEANING, as in Ground=solid; found " +
                       in_quotes(mapping));
    }
    const std::string meaning = lower_case(mapping.substr(equals + 1));
    const std::vector<std::string> known = import_meanings(cast);
    if (std::ranges::find(known, meaning) == known.end()) {
        const std::vector<std::string_view> names(known.begin(), known.end());
        throw BadUsage("--map has no meaning " + in_quotes(meaning) + "; " +
                       suggestion(meaning, names));
    }
    return {mapping.substr(0, equals), meaning};
}

/// Each follows its value. One whose item is gone goes to the end of the list.
std::string with_comments_of(const std::string& level, const Merged& merged) {
    editor::Comments comments = editor::comments_in(level);
    for (editor::Comment& comment : comments) {
        if (comment.at.size() < 2) continue;
        const auto list = merged.places.find(std::get<std::string>(comment.at[0]));
        auto* index = std::get_if<std::size_t>(&comment.at[1]);
        if (list != merged.places.end() && index) *index = list->second.at(*index);
    }
    return editor::with_comments(merged.text, comments);
}

[[noreturn]] void refuse_merge(Problems problems, const std::string& level,
                               const std::string& why) {
    problems.push_back({Problem::Severity::Error, level, "", "left as it was: " + why});
    throw BadFile(std::move(problems));
}

/// What to write: the import, with whatever has been done to an earlier one that `output` holds.
std::string merged_text(Imported& imported, const OutputFile& output, const ImportFlags& flags,
                        const Cast& cast) {
    std::error_code absent;
    const bool readable = !output.is_stream() && is_regular_file(output.path(), absent) &&
                          file_size(output.path()) <= limits::kFileBytes;
    const std::string level = readable ? read_file(output.path()) : "";
    const MergeSide winner = flags.keep == "map" ? MergeSide::Map : MergeSide::Level;
    std::optional<Merged> merged;
    try {
        merged = merge_import(imported, level, flags.output, winner);
    } catch (const BadFile& bad) {
        refuse_merge(bad.problems(), flags.output, "mend it, so that your changes can be kept");
    }
    if (!merged) return with_import_record(imported);

    if (!merged->conflicts.empty() && flags.keep.empty()) {
        refuse_merge(merged->conflicts, flags.output,
                     "make each the same in both, or choose with --keep level or --keep map");
    }
    for (Problem& conflict : merged->conflicts) {
        conflict.severity = Problem::Severity::Warning;
        log::warn(conflict.text() + "; kept the " + flags.keep + "'s");
    }
    try {
        Document document(merged->text, flags.output + " when merged");
        document.omit_lines();
        read_level(document, cast);
    } catch (const BadFile& bad) {
        refuse_merge(bad.problems(), flags.output, "its changes do not suit the map as it now is");
    }
    if (merged->level_was_changed)
        imported.summary += "Merged with the changes made to the level.\n";
    return with_comments_of(level, *merged);
}

}  // namespace

int import_file(const std::string& file, const ImportFlags& flags) {
    const Cast cast = with_pack(shipped_cast(), read_pack_assets(pack_folder_of(flags.output)));
    ImportOptions options{.level = flags.level, .scale = flags.scale};
    for (const std::string& mapping : flags.mappings) {
        options.mappings.push_back(parse_mapping(mapping, cast));
    }
    options.before_reading = [&](const std::filesystem::path& input) {
        std::error_code absent;
        if (equivalent(input, flags.output, absent)) {
            throw BadUsage("the level would replace the map that it comes from; choose another -o");
        }
    };
    options.before_reading(file_on_disk(file));

    OutputFile output(flags.output, "import", "level");
    Imported imported = import_level(file, options, cast);
    for (const Problem& warning : imported.warnings) log::warn(warning.text());
    output.write(merged_text(imported, output, flags, cast));
    output.console() << imported.summary << "Wrote " << flags.output << '\n';
    return 0;
}

}  // namespace ledgehound
