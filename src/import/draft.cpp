#include "import/draft.hpp"

#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

/// Over all layers. A map may have several that are each as large as a level can be.
constexpr std::size_t kMostCells = 8 * limits::kTiles;
constexpr std::size_t kMostCorners = 10 * limits::kPieces;
constexpr std::size_t kMostLines = 40;

void lean_ramps(std::string& row) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        if (row[x] != Grid::kRamp) continue;
        const bool wall_on_left = x > 0 && (row[x - 1] == '#' || row[x - 1] == '/');
        row[x] = wall_on_left && row[x + 1] != '#' ? 'L' : '/';
    }
}

}  // namespace

char grid_tile(Meaning meaning) {
    if (const auto material = material_of(meaning)) {
        const auto* tile = std::ranges::find(kTileKinds, *material, &TileInfo::material);
        if (tile != kTileKinds.end()) return tile->symbol;
    }
    return meaning == Meaning::Ramp ? Grid::kRamp : kEmptyTile;
}

std::string source_name(const std::string& layer, const std::string& thing) {
    return (thing.empty() ? "" : in_quotes(thing) + " in ") + "layer " + in_quotes(layer);
}

void Draft::expect_cells(std::size_t columns, std::size_t rows) {
    // An empty row costs memory too.
    cells_ += std::max<std::size_t>(columns, 16) * rows;
    if (columns * rows > limits::kTiles || cells_ > kMostCells) {
        refuse("it is over the limit of 4 million tiles in a layer, or 32 million in all");
    }
}

void Draft::fill(Grid& grid, std::size_t x, std::size_t y, const Verdict& verdict,
                 const std::string& layer, const std::string& thing) {
    grid.rows[y][x] = grid_tile(verdict.meaning);
    if (!is_marker(verdict.meaning)) return;
    const Vec2 corner = grid.place(x, y);
    add(Marker{verdict, {corner, corner + grid.cell}, source_name(layer, thing)});
}

void Draft::add(Grid grid) {
    bool empty = true;
    for (std::string& row : grid.rows) {
        lean_ramps(row);
        empty &= row.find_first_not_of('.') == std::string::npos;
        has_solids_ |= row.find_first_of("#/L") != std::string::npos;
    }
    if (!empty) grids_.push_back(std::move(grid));
}

void Draft::add(Shape shape) {
    corners_ += shape.polygon.size();
    if (shapes_.size() == limits::kPieces || corners_ > kMostCorners) {
        refuse("it is over the limit of 100000 terrain pieces, or a million corners");
    }
    if (shape.polygon.empty()) return;
    has_solids_ |= shape.meaning == Meaning::Solid;
    shapes_.push_back(std::move(shape));
}

void Draft::add(Marker marker) {
    if (markers_.size() == limits::kListItems) {
        refuse("it is over the limit of 100000 characters, pickups and other markers");
    }
    markers_.push_back(std::move(marker));
}

void Draft::add(const Verdict& verdict, const Box& box, const std::string& source) {
    if (is_marker(verdict.meaning)) add(Marker{verdict, box, source});
    if (is_terrain(verdict.meaning)) add(Shape{verdict.meaning, corners(box)});
    count(source, verdict.meaning);
}

void Draft::count(const std::string& source, Meaning meaning, std::size_t number) {
    if (is_terrain(meaning)) {
        mapped_[{std::string(kMeaningNames[static_cast<std::size_t>(meaning)]), source}] += number;
    } else if (!is_marker(meaning)) {
        leave_out(source,
                  meaning == Meaning::Ignore  ? "ignored"
                  : meaning == Meaning::Water ? "water, as nobody swims"
                                              : "not recognised",
                  number);
    }
}

void Draft::count(const Marker& marker, const std::string& as) {
    ++mapped_[{as, marker.source}];
}

void Draft::leave_out(const std::string& source, const std::string& reason, std::size_t number) {
    left_out_[{reason, source}] += number;
}

std::string Draft::summary() const {
    std::string text;
    const auto list = [&](const char* heading, const Tally& tally) {
        if (!tally.empty()) text += heading;
        std::size_t lines = 0;
        for (const auto& [key, number] : tally) {
            if (++lines > kMostLines) break;
            text += "  " + key.first + ": " + std::to_string(number) + " of " + key.second + '\n';
        }
        if (lines > kMostLines) {
            text += "  and " + std::to_string(tally.size() - kMostLines) + " more kinds\n";
        }
    };
    list("Mapped:\n", mapped_);
    list("Left out:\n", left_out_);
    if (!left_out_.empty()) text += "To change any of these, use --map NAME=MEANING.\n";
    for (const std::string& note : notes) text += note + '\n';
    return text;
}

void Draft::refuse(const std::string& message) const {
    throw BadFile({{Problem::Severity::Error, file_, "", message}});
}

}  // namespace ledgehound::importing
