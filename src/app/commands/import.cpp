#include <iostream>

#include "app/commands/commands.hpp"
#include "app/saves/output_file.hpp"
#include "core/log.hpp"
#include "import/importer.hpp"
#include "level/data_files.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

std::pair<std::string, std::string> parse_mapping(const std::string& mapping) {
    const std::size_t equals = mapping.rfind('=');
    if (equals == std::string::npos || equals == 0) {
        throw BadUsage("--map expects NAME=MEANING, as in Ground=solid; found " +
                       in_quotes(mapping));
    }
    const std::string meaning = lower_case(mapping.substr(equals + 1));
    const std::vector<std::string_view> known = import_meanings(shipped_cast());
    if (std::ranges::find(known, meaning) == known.end()) {
        throw BadUsage("--map has no meaning " + in_quotes(meaning) + "; " +
                       suggestion(meaning, known));
    }
    return {mapping.substr(0, equals), meaning};
}

}  // namespace

int import_file(const std::string& file, const ImportFlags& flags) {
    ImportOptions options{.level = flags.level, .scale = flags.scale};
    for (const std::string& mapping : flags.mappings) {
        options.mappings.push_back(parse_mapping(mapping));
    }
    std::error_code absent;
    if (std::filesystem::equivalent(file, flags.output, absent)) {
        throw BadUsage("the level would replace the map that it comes from; choose another -o");
    }

    OutputFile output(flags.output, "import", "level");
    const Imported imported = import_level(file, options, shipped_cast());
    for (const Problem& warning : imported.warnings) log::warn(warning.text());
    output.write(imported.text);
    output.console() << imported.summary << "Wrote " << flags.output << '\n';
    return 0;
}

}  // namespace ledgehound
