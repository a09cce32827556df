#include "app/manual.hpp"

#include <CLI/CLI.hpp>

namespace ledgehound {
namespace {

constexpr std::string_view kManualOpening = ".TH LEDGEHOUND 6 \"\" \"Ledgehound " LEDGEHOUND_VERSION
                                            R"(" Games
.nh
.ad l
.SH NAME
ledgehound \- platformer whose enemies go wherever their legs allow
.SH SYNOPSIS
.B ledgehound
.RI [ OPTIONS ]
.RI [ COMMAND ]
.SH DESCRIPTION
Reach the exit of each level, past guards who run and jump by the same rules as you.
Levels are JSON files, which the commands below play, edit, check, convert and draw.
Results go to standard output, and logs and errors to standard error.
.PP
Run with the arrows, jump with Space and strike with X, or use a gamepad.
Esc pauses and lists the rest.
F1 shows the guards' routes, and Tab opens the level in the editor.
.PP
)";

constexpr std::string_view kManualEnding = R"(.SH EXIT STATUS
0 for success, 1 for a bad file, a failed check or a failed write, and 2 for bad usage.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/ledgehound/settings.json
The options and controls; by default under
.IR \(ti/.config .
.TP
.I $XDG_DATA_HOME/ledgehound/
Progress, checkpoints, ghosts and your own levels; by default under
.IR \(ti/.local/share .
.SH SEE ALSO
The whole manual is in
.I share/doc/ledgehound
under the prefix that the game is installed in, which for the package is
.IR /usr .
)";

std::string roff(std::string_view text) {
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char letter : text) {
        switch (letter) {
            case '\\':
                escaped += "\\e";
                break;
            case '-':
                escaped += "\\-";
                break;
            case '\'':
                escaped += "\\(aq";
                break;
            default:
                escaped += letter;
        }
    }
    return escaped;
}

std::string sentence(const std::string& text) {
    return roff(text) + (text.empty() || text.ends_with('.') ? "\n" : ".\n");
}

/// CLI11 says "TEXT:{easy,hard}" or "INT:INT in [1 - 9]", of which the second part is enough.
std::string value_name(const CLI::Option& option) {
    const std::string type = option.get_type_name();
    return type.substr(type.find(':') + 1);
}

std::string option_entry(const CLI::Option& option) {
    std::string entry = ".TP\n\\fB" + roff(option.get_name(option.get_positional(), true)) + "\\fR";
    if (!option.get_positional() && option.get_items_expected_max() > 0)
        entry += " \\fI" + roff(value_name(option)) + "\\fR";
    entry += "\n" + sentence(option.get_description());
    if (option.get_required() && !option.get_positional()) entry += "Required.\n";
    if (!option.get_default_str().empty() && option.get_items_expected_max() > 0)
        entry += sentence("By default " + option.get_default_str());
    return entry;
}

std::string command_section(const CLI::App& command) {
    std::string heading = ".SS " + roff(command.get_name());
    std::string entries;
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr()) continue;
        if (option->get_positional()) heading += " " + roff(option->get_name(true));
        entries += option_entry(*option);
    }
    return heading + "\n" + sentence(command.get_description()) + entries;
}

}  // namespace

std::string manual_page(const CLI::App& program) {
    std::string page(kManualOpening);
    page += sentence(program.get_footer()) + ".SH OPTIONS\n";
    for (const CLI::Option* option : program.get_options()) page += option_entry(*option);
    page += ".SH COMMANDS\n";
    for (const CLI::App* command : program.get_subcommands({})) page += command_section(*command);
    return page.append(kManualEnding);
}

}  // namespace ledgehound
