#include "import/draft.hpp"

#include "import/level_cast.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

/// Over all layers. A map may have several that are each as large as a level can be.
constexpr std::size_t kMostCells = 8 * limits::kTiles;
constexpr std::size_t kMostCorners = 20 * limits::kPieces;
constexpr std::size_t kMostObjects = 3 * limits::kListItems;
/// A layer's, a tile's or a template's properties count again for each object that has them.
constexpr std::size_t kMostPropertyBytes = 4 * limits::kFileBytes;
constexpr std::size_t kMostLines = 1'000;
constexpr std::size_t kMostWarnings = 100;

constexpr std::array kDroppedTiles{Grid::kUnknown, Grid::kPicture};

void lean_ramps(std::string& row) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        if (row[x] != Grid::kRamp) continue;
        const bool wall_on_left = x > 0 && (row[x - 1] == '#' || row[x - 1] == '/');
        row[x] = wall_on_left && row[x + 1] != '#' ? 'L' : '/';
    }
}

bool is_dropped(char tile) {
    return std::ranges::count(kDroppedTiles, tile) > 0;
}

bool makes_object(const Verdict& verdict) {
    return is_marker(verdict.meaning) || (is_terrain(verdict.meaning) && verdict.feature);
}

char tile_for(const Verdict& verdict) {
    if (verdict.meaning != Meaning::Ramp || !verdict.slope) return grid_tile(verdict.meaning);
    return verdict.slope->x < verdict.slope->y ? '/' : 'L';
}

std::string listed(const char* heading,
                   const std::map<std::pair<std::string, std::string>, std::size_t>& tally) {
    std::string text = tally.empty() ? "" : heading;
    std::size_t lines = 0;
    for (const auto& [key, number] : tally) {
        if (++lines > kMostLines) {
            return text + "  and " + std::to_string(tally.size() - kMostLines) + " more kinds\n";
        }
        text += "  " + key.first + ": " + std::to_string(number) + " of " + key.second + '\n';
    }
    return text;
}

}  // namespace

bool Grid::holds(std::string_view any_of) const {
    return std::ranges::any_of(rows, [&](const std::string& row) {
        return row.find_first_of(any_of) != std::string::npos;
    });
}

char grid_tile(Meaning meaning) {
    if (const auto material = material_of(meaning)) {
        const auto* tile = std::ranges::find(kTileKinds, *material, &TileInfo::material);
        if (tile != kTileKinds.end()) return tile->symbol;
    }
    return meaning == Meaning::Ramp ? Grid::kRamp : kEmptyTile;
}

Polygon ramp_outline(Vec2 slope) {
    return tidied({{0, 1 - slope.x}, {1, 1 - slope.y}, {1, 1}, {0, 1}});
}

std::string source_name(const std::string& layer, const std::string& thing) {
    return (thing.empty() ? "" : in_quotes(thing) + " in ") + "layer " + in_quotes(layer);
}

std::size_t Draft::begin_tile_layer(const std::string& layer) {
    last_stamp_ = nullptr;
    tile_layers_.push_back({layer});
    return tile_layers_.size() - 1;
}

Grid Draft::empty_grid(Vec2 corner, Vec2 cell_size, std::size_t columns, std::size_t rows) {
    // An empty row costs memory too.
    cells_ += std::max<std::size_t>(columns, 16) * rows;
    if (columns * rows > limits::kTiles || cells_ > kMostCells) {
        refuse("it is over the limit of 4 million tiles in a layer, or 32 million in all");
    }
    return {corner, cell_size, {rows, std::string(columns, kEmptyTile)}, tile_layers_.size() - 1};
}

void Draft::stamp(Grid& grid, std::size_t x, std::size_t y, Stamp& stamp) {
    if (stamp.count++ == 0) expect_use(stamp.properties, stamp.source);
    const Vec2 corner = grid.place(x, y);
    if (makes_object(stamp.verdict)) return stamp_object({corner, corner + grid.cell}, stamp);

    if (stamp.tile || stamp.shapes.empty()) {
        // LDtk stacks tiles, and a picture over a wall leaves it a wall.
        const char tile = stamp.tile ? *stamp.tile : tile_for(stamp.verdict);
        char& cell_tile = grid.rows[y][x];
        if (cell_tile == kEmptyTile || (tile != kEmptyTile && !is_dropped(tile))) cell_tile = tile;
        return;
    }
    for (Shape shape : stamp.shapes) {
        if (shapes_.size() == limits::kPieces) {
            refuse("it is over the limit of 100000 terrain pieces");
        }
        add_corners(shape.polygon);
        for (Vec2& point : shape.polygon) point += corner;
        has_solid_tiles_ |= shape.meaning == Meaning::Solid;
        if (!shape.polygon.empty()) shapes_.push_back(std::move(shape));
    }
}

void Draft::stamp_object(const Box& box, const Stamp& stamp) {
    const Feature* feature = stamp.verdict.feature;
    const bool fills_cell =
        stamp.shapes.empty() || (stamp.tile && *stamp.tile != '/' && *stamp.tile != 'L');
    // A row of conveyor tiles is one belt, but each crumbling tile goes by itself.
    if (feature && feature->key != "crumble" && fills_cell && last_stamp_ == &stamp &&
        objects_.back().box.max == Vec2{box.min.x, box.max.y}) {
        Object& row = objects_.back();
        row.box.max = box.max;
        row.shapes = {{stamp.verdict.meaning, corners(row.box)}};
        return;
    }
    Object object{stamp.verdict, box, stamp.source};
    object.properties = stamp.properties;
    object.shapes = stamp.shapes;
    for (Shape& shape : object.shapes) {
        for (Vec2& point : shape.polygon) point += box.min;
    }
    if (object.shapes.empty()) object.shapes = {{Meaning::Unknown, corners(box)}};
    add(std::move(object));
    last_stamp_ = &stamp;
}

void Draft::add(Grid grid) {
    if (grid.holds({kDroppedTiles.data(), kDroppedTiles.size()})) {
        Grid& dropped = dropped_grids_.emplace_back(grid);
        for (std::string& row : dropped.rows) {
            std::ranges::replace_if(row, std::not_fn(is_dropped), kEmptyTile);
        }
        for (std::string& row : grid.rows) std::ranges::replace_if(row, is_dropped, kEmptyTile);
    }
    for (std::string& row : grid.rows) lean_ramps(row);
    has_solid_tiles_ |= grid.holds("#/L");
    if (grid.holds(tile_symbols().substr(1))) grids_.push_back(std::move(grid));
}

void Draft::add(Object object) {
    if (objects_.size() == kMostObjects) refuse("it is over the limit of 300000 objects");
    for (const Shape& shape : object.shapes) add_corners(shape.polygon);
    add_corners(object.line);
    std::erase_if(object.shapes, [](const Shape& shape) { return shape.polygon.empty(); });
    property_bytes_ += object.text.size() + object.name.size() + object.label.size();
    expect_use(object.properties, object.source);
    objects_.push_back(std::move(object));
    last_stamp_ = nullptr;
}

void Draft::add_corners(const Polygon& polygon) {
    corners_ += polygon.size();
    if (corners_ > kMostCorners) refuse("it is over the limit of 2 million corners");
}

Property* Draft::keep(Property property) {
    return &properties_.emplace_back(std::move(property));
}

void Draft::expect_use(const Properties& list, const std::string& source) {
    for (Property* property : list) {
        if (property->source.empty()) property->source = source;
        constexpr std::size_t kLeast = 64;
        property_bytes_ += property->name.size() + kLeast * property->cells.size();
        for (const std::string& value : property->values) property_bytes_ += kLeast + value.size();
    }
    if (property_bytes_ > kMostPropertyBytes) {
        refuse("its objects' properties are over the limit of 256 MB in all");
    }
}

void Draft::count(const Stamp& stamp) {
    const Verdict& verdict = stamp.verdict;
    if (stamp.count == 0 || makes_object(verdict)) return;
    if (!is_terrain(verdict.meaning)) return leave_out(stamp.source, verdict, stamp.count);
    count(stamp.source, std::string(kMeaningNames[static_cast<std::size_t>(verdict.meaning)]),
          stamp.count);
    TileLayer& layer = tile_layers_.back();
    if (stamp.guessed) layer.guessed += stamp.count;
    if (stamp.among_marked) (stamp.guessed ? layer.unmarked : layer.marked) += stamp.count;
}

void Draft::count(const std::string& source, const std::string& as, std::size_t number) {
    mapped_[{as, source}] += number;
}

void Draft::leave_out(const std::string& source, const Verdict& verdict, std::size_t number) {
    const std::string usual = verdict.meaning == Meaning::Ignore  ? "ignored"
                              : verdict.meaning == Meaning::Water ? "water, as nobody swims"
                                                                  : "not recognised";
    leave_out(source, verdict.reason.empty() ? usual : std::string(verdict.reason), number);
}

void Draft::leave_out(const std::string& source, const std::string& reason, std::size_t number) {
    left_out_[{reason, source}] += number;
}

void Draft::warn(const std::string& source, const std::string& message) {
    const auto same = [&](const Problem& p) { return p.place == source && p.message == message; };
    if (warnings_.size() < kMostWarnings && std::ranges::none_of(warnings_, same)) {
        warnings_.push_back({Problem::Severity::Warning, file_, source, message});
    }
}

std::string Draft::summary() const {
    Tally unused;
    for (const Property& property : properties_) {
        if (property.used || property.source.empty()) continue;
        ++unused[{in_quotes(property.name), property.source}];
    }
    std::string text = listed("Mapped:\n", mapped_) + listed("Left out:\n", left_out_) +
                       listed("Properties left out:\n", unused);
    if (!left_out_.empty() || !unused.empty()) {
        text += "To change any of these, use --map NAME=MEANING.\n";
    }
    for (const std::string& note : notes) text += note + '\n';
    return text;
}

void Draft::refuse(const std::string& message) const {
    throw BadFile({{Problem::Severity::Error, file_, "", message}});
}

void Reading::add(Property property, Properties& list) {
    std::erase(property.values, "");
    // Tiled's reference to no object.
    if (property.reference) std::erase(property.values, "0");
    if (property.values.empty() && property.cells.empty()) return;
    if (list.size() == kMostProperties) {
        draft.refuse("something in it is over the limit of 1000 properties");
    }
    if (vocabulary.rename(property)) list.push_back(draft.keep(std::move(property)));
}

void Reading::take_map_properties(Properties list) {
    draft.expect_use(list, "the map");
    draft.properties = std::move(list);
    for (const std::string& name : archetypes_defined_in(draft)) vocabulary.learn(name);
}

Stamp Reading::stamp_for(const Verdict& own, const Verdict& layer, bool may_guess,
                         bool among_marked) const {
    Stamp stamp{within(own, layer)};
    Verdict& verdict = stamp.verdict;
    if (verdict.meaning == Meaning::Unknown && guesses.ground && may_guess) {
        verdict.meaning = Meaning::Solid;
    }
    stamp.guessed = own.meaning == Meaning::Unknown && verdict.meaning == Meaning::Solid &&
                    verdict.basis == Basis::Name && !verdict.feature;
    stamp.among_marked = among_marked && (stamp.guessed || own.marks_solid());

    const std::size_t number = draft.tile_layers().size() - 1;
    if (stamp.guessed && guesses.backdrops.contains(number)) {
        verdict = Verdict::ignored("a backdrop");
    } else if (stamp.guessed && among_marked && guesses.only_marked.contains(number)) {
        verdict = Verdict::ignored("not marked as solid, as other tiles are");
        stamp.tile = Grid::kPicture;
    } else if (verdict.meaning == Meaning::Unknown) {
        stamp.tile = Grid::kUnknown;
    } else if (layer.meaning == Meaning::Ignore && layer.basis == Basis::Name &&
               layer.reason.empty() && !own.asked()) {
        stamp.tile = Grid::kPicture;
    }
    return stamp;
}

}  // namespace ledgehound::importing
