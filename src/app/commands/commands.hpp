#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "sim/stage.hpp"

// Each command prints its result on standard output and returns the exit status. A bad file throws
// `BadFile`.

namespace ledgehound {

/// Flags that parse but make no sense for this level.
struct BadUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct SimulateOptions {
    std::optional<std::string> inputs;
    std::optional<Tick> ticks;
    std::uint64_t seed = 0;
    Tick every = 1;
    bool no_enemies = false;
    bool invulnerable = false;
    Difficulty difficulty = Difficulty::Normal;
    std::optional<std::string> record;
};

struct ReplayOptions {
    std::optional<std::filesystem::path> level;  ///< In place of the recording's own.
    std::optional<Tick> every;
    std::optional<std::string> record;
};

struct RenderOptions {
    std::string output;
    bool overlay = false;
    std::string archetype;
};

struct ImportFlags {
    std::string output;
    std::string level;
    std::vector<std::string> mappings;  ///< Each NAME=MEANING.
    std::optional<double> scale;
    std::string keep;  ///< "level" or "map", or empty to fail on a conflict.
};

struct FilmOptions {
    std::string inputs;
    std::string folder;
    Tick from = 0;
    std::optional<Tick> to;
    Tick overlay_from = kNever;
    int fps = 30;
    bool still_camera = false;
    Difficulty difficulty = Difficulty::Normal;
};

int new_level(const std::string& file);
/// Copies the starter pack to a folder that is missing or empty.
int new_pack(const std::string& folder);
int check_levels(const std::vector<std::string>& files, bool as_json);
int import_file(const std::string& file, const ImportFlags& flags);
int simulate_level(const std::string& file, const SimulateOptions& options);
int check_replay(const std::string& file, const ReplayOptions& options);
int print_graph(const std::string& file, const std::string& archetype);
/// An empty `navigation` leaves each archetype its own.
int run_chases(const std::string& file, const std::string& cases_file,
               const std::string& navigation);
int solve_level(const std::string& file, bool with_enemies, Difficulty difficulty);
int render_level(const std::string& file, const RenderOptions& options);
/// Paced by ticks and not by the clock, so the frames are even however slowly they are drawn.
int film_level(const std::string& file, const FilmOptions& options);

/// Throws `std::runtime_error` if anything printed there has been lost.
void require_printed(const std::ostream& stream);

/// Throws `BadUsage`, with a suggestion, for a name that the level does not know.
const Role& role_named(const Stage& stage, const std::string& name);

}  // namespace ledgehound
