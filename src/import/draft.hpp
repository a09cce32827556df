#pragma once

#include <deque>

#include "core/polygon.hpp"
#include "import/vocabulary.hpp"

namespace ledgehound::importing {

inline constexpr Span kPixels{-1e8, 1e8};
inline constexpr Span kPixelSize{0, 1e8};
inline constexpr Span kCellSize{1, 1e5};
inline constexpr Span kCellCount{0, limits::kCoordinate};
inline constexpr std::size_t kMostProperties = 1'000;  ///< Of one owner.

/// A rectangle of cells. They hold a level's tiles, and these.
struct Grid {
    static constexpr char kRamp = 'r';  ///< Leans on whichever neighbour is solid.
    /// Tiles that were left out, and yet may have been ground: nothing said what they were, or
    /// only their layer's name did.
    static constexpr char kUnknown = '?';
    static constexpr char kPicture = '~';

    Vec2 corner;
    Vec2 cell;
    std::vector<std::string> rows;
    std::size_t layer = 0;  ///< Among the draft's tile layers.

    Vec2 place(double x, double y) const { return corner + Vec2{x * cell.x, y * cell.y}; }
    bool holds(std::string_view any_of) const;
};

/// The tile for a whole cell of `meaning`: an empty one unless that is terrain.
char grid_tile(Meaning meaning);
/// The outline, from 0 to 1, of a ramp with these heights at its left and right.
Polygon ramp_outline(Vec2 slope);

struct Shape {
    Meaning meaning = Meaning::Solid;
    Polygon polygon;
};

/// What one tile or value puts in each of its cells of one layer.
struct Stamp {
    Verdict verdict;
    std::string source;
    Properties properties;
    std::optional<char> tile;
    std::vector<Shape> shapes;  ///< From the cell's corner.
    bool guessed = false;       ///< Only its layer makes it solid.
    bool among_marked = false;  ///< Its tileset marks other tiles as solid.
    std::size_t count = 0;
};

/// How many of a layer's cells are solid, and why.
struct TileLayer {
    std::string name;
    std::size_t marked = 0;
    std::size_t guessed = 0;
    std::size_t unmarked = 0;  ///< Of the guessed, those that are `among_marked`.
};

/// A marker or a piece of terrain, or anything else that one of those may point at.
struct Object {
    Verdict verdict;
    Box box;
    std::string source;
    std::string label;
    std::string name;
    std::string id;
    Properties properties;
    std::vector<Shape> shapes;  ///< As terrain. One of no meaning has the verdict's.
    Polygon line;               ///< A polyline's points, or a polygon's with the first again.
    std::string text;           ///< Of a hint.
    bool pictured = false;      ///< Its size is that of a sprite.
    std::optional<Box> anchor;  ///< What it brings to the stops of a path, if not its whole box.

    // Found by `link_objects`.
    std::string door;                ///< Its name as a door, if it is one.
    std::vector<std::string> doors;  ///< Those that it works.
    std::vector<Box> stops;          ///< Of its path.
    bool on_line = false;            ///< The stops are a line's points, and the first is its place.
    bool spent = false;              ///< It served as a path or as the bounds.
};

/// What a reader has found in a file, in that file's pixels. Adding more than a level may hold
/// throws `BadFile` at once, so a small file cannot ask for much memory or time.
class Draft {
public:
    explicit Draft(std::string file) : file_(std::move(file)) {}
    Draft(Draft&&) = default;
    Draft& operator=(Draft&&) = default;
    ~Draft() = default;

    std::string name;
    Properties properties;  ///< The map's own.
    Vec2 cell{1, 1};
    std::optional<Box> extent;  ///< None for an endless map.
    std::optional<Box> bounds;  ///< If an object gives them.
    double player_height = 0;   ///< By the project, for a level that lacks her.
    bool lacks_files = false;
    std::vector<std::string> alarm_doors;
    std::vector<std::string> notes;

    /// Starts the layer that later stamps are counted in, and returns its number.
    std::size_t begin_tile_layer(const std::string& layer);
    /// To be called before reading a grid of this size.
    Grid empty_grid(Vec2 corner, Vec2 cell_size, std::size_t columns, std::size_t rows);
    /// Puts a tile in one of a grid's cells, or shapes or an object there.
    void stamp(Grid& grid, std::size_t x, std::size_t y, Stamp& stamp);
    void add(Grid grid);
    void add(Object object);
    /// It lasts as long as the draft.
    Property* keep(Property property);

    // For the summary. Objects are counted when they are placed.
    /// Any of these that goes unused is reported.
    void expect_use(const Properties& list, const std::string& source);
    void count(const Stamp& stamp);
    void count(const std::string& source, const std::string& as, std::size_t number = 1);
    void leave_out(const std::string& source, const Verdict& verdict, std::size_t number = 1);
    void leave_out(const std::string& source, const std::string& reason, std::size_t number = 1);
    void warn(const std::string& source, const std::string& message);

    const std::vector<Grid>& grids() const { return grids_; }
    /// They hold only `Grid::kUnknown` and `Grid::kPicture`.
    const std::vector<Grid>& dropped_grids() const { return dropped_grids_; }
    const std::vector<TileLayer>& tile_layers() const { return tile_layers_; }
    const std::vector<Shape>& shapes() const { return shapes_; }
    const std::vector<Object>& objects() const { return objects_; }
    std::vector<Object>& objects() { return objects_; }
    bool has_solid_tiles() const { return has_solid_tiles_; }
    const std::string& file() const { return file_; }
    const Problems& warnings() const { return warnings_; }
    std::string summary() const;
    [[noreturn]] void refuse(const std::string& message) const;

private:
    /// Numbers, by what became of them and then by source.
    using Tally = std::map<std::pair<std::string, std::string>, std::size_t>;

    void add_corners(const Polygon& polygon);
    void stamp_object(const Box& box, const Stamp& stamp);

    std::string file_;
    std::deque<Property> properties_;
    std::vector<Grid> grids_;
    std::vector<Grid> dropped_grids_;
    std::vector<TileLayer> tile_layers_;
    std::vector<Shape> shapes_;
    std::vector<Object> objects_;
    const Stamp* last_stamp_ = nullptr;  ///< That made the last object.
    std::size_t cells_ = 0;
    std::size_t corners_ = 0;
    std::size_t property_bytes_ = 0;
    bool has_solid_tiles_ = false;
    Tally mapped_;
    Tally left_out_;
    Problems warnings_;
};

/// A layer, and perhaps something in it, as the summary names them.
std::string source_name(const std::string& layer, const std::string& thing = "");

/// What earlier readings of a map have shown about tiles that nothing marks.
struct Guesses {
    /// Nothing else gives the ground, so tiles and unnamed shapes that have no meaning do.
    bool ground = false;
    bool pictures = false;  ///< So do tile objects.
    // Tile layers that are not solid as their names suggest:
    std::set<std::size_t> only_marked;
    std::set<std::size_t> backdrops;
};

/// What both readers work with.
struct Reading {
    Draft& draft;
    Vocabulary& vocabulary;
    const FileFinder& find;
    const Guesses& guesses;

    /// Adds it to `list`, unless it is empty or a mapping has it ignored.
    void add(Property property, Properties& list);
    /// For the map's own, before any of its layers.
    void take_map_properties(Properties list);
    /// For a tile that says `own` of itself, in the layer last begun, which says `layer`.
    Stamp stamp_for(const Verdict& own, const Verdict& layer, bool may_guess,
                    bool among_marked) const;
};

void read_tiled(const Node& map, Reading& reading);
void read_ldtk(const Node& project, const std::string& level, Reading& reading);

/// The text of the level, with `scale` pixels to a tile or a scale that suits the player's size.
/// The choices made are added to the draft's summary.
Imported write_level(Draft& draft, std::optional<double> scale, const Cast& cast);

}  // namespace ledgehound::importing
