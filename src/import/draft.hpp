#pragma once

#include "core/polygon.hpp"
#include "import/vocabulary.hpp"

namespace ledgehound::importing {

inline constexpr Span kPixels{-1e8, 1e8};
inline constexpr Span kPixelSize{0, 1e8};
inline constexpr Span kCellSize{1, 1e5};
inline constexpr Span kCellCount{0, limits::kCoordinate};

/// A rectangle of cells. They hold a level's tiles and this one.
struct Grid {
    static constexpr char kRamp = 'r';  ///< Leans on whichever neighbour is solid.

    Vec2 corner;
    Vec2 cell;
    std::vector<std::string> rows;

    Vec2 place(double x, double y) const { return corner + Vec2{x * cell.x, y * cell.y}; }
};

/// The tile for a whole cell of `meaning`: an empty one unless that is terrain.
char grid_tile(Meaning meaning);

struct Shape {
    Meaning meaning = Meaning::Solid;
    Polygon polygon;
};

struct Marker {
    Verdict verdict;
    Box box;
    std::string source;
    std::string text;  ///< Of a hint.
};

/// What a reader has found in a file, in that file's pixels. Adding more than a level may hold
/// throws `BadFile` at once, so a small file cannot ask for much memory or time.
class Draft {
public:
    explicit Draft(std::string file) : file_(std::move(file)) {}

    std::string name;
    Vec2 cell{1, 1};
    std::optional<Box> extent;  ///< None for an endless map.
    std::vector<std::string> notes;

    /// To be called before reading a grid of this size.
    void expect_cells(std::size_t columns, std::size_t rows);
    /// Puts a tile in one of a grid's cells, or a marker there, as `verdict` says.
    void fill(Grid& grid, std::size_t x, std::size_t y, const Verdict& verdict,
              const std::string& layer, const std::string& thing);
    void add(Grid grid);
    void add(Shape shape);
    void add(Marker marker);
    /// Adds something that fills `box` as terrain or as a marker, as `verdict` says, and counts it.
    void add(const Verdict& verdict, const Box& box, const std::string& source);
    /// For the summary. Markers are counted when they are placed.
    void count(const std::string& source, Meaning meaning, std::size_t number = 1);
    void count(const Marker& marker, const std::string& as);
    void leave_out(const std::string& source, const std::string& reason, std::size_t number = 1);

    const std::vector<Grid>& grids() const { return grids_; }
    const std::vector<Shape>& shapes() const { return shapes_; }
    const std::vector<Marker>& markers() const { return markers_; }
    bool has_solids() const { return has_solids_; }
    std::string summary() const;
    [[noreturn]] void refuse(const std::string& message) const;

private:
    /// Numbers, by what became of them and then by source.
    using Tally = std::map<std::pair<std::string, std::string>, std::size_t>;

    std::string file_;
    std::vector<Grid> grids_;
    std::vector<Shape> shapes_;
    std::vector<Marker> markers_;
    std::size_t cells_ = 0;
    std::size_t corners_ = 0;
    bool has_solids_ = false;
    Tally mapped_;
    Tally left_out_;
};

/// A layer, and perhaps something in it, as the summary names them.
std::string source_name(const std::string& layer, const std::string& thing = "");

/// What both readers work with.
struct Reading {
    Draft& draft;
    Vocabulary& vocabulary;
    const FileFinder& find;
    /// Nothing was marked as solid, so whatever has no other meaning is taken to be.
    bool guess_ground = false;
};

void read_tiled(const Node& map, Reading& reading);
void read_ldtk(const Node& project, const std::string& level, Reading& reading);

/// The text of the level, with `scale` pixels to a tile or a scale that suits the player's size.
/// The choices made are added to the draft's summary.
std::string level_text(Draft& draft, std::optional<double> scale);

}  // namespace ledgehound::importing
