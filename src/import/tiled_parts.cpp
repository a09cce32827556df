#include "import/tiled_parts.hpp"

#include "import/packing.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

constexpr int kEllipseCorners = 16;
constexpr std::size_t kMostShapesInTile = 256;
constexpr std::array<std::string_view, 10> kAlignments{
    "topleft", "top",        "topright", "left",        "center",
    "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};

/// A list's items and a class's members are read as deep as they go.
void read_value(const Node& value, Property& property, Reading& reading, Properties& list) {
    if (value.is_list()) {
        for (const Node& item : value.items(limits::kCorners)) {
            property.reference |= item["type"].literal() == "object";
            read_value(item["value"], property, reading, list);
        }
    } else if (value.is_text() || !value.literal().empty()) {
        property.values.push_back(value.literal());
    } else {
        constexpr std::size_t kLongestName = 1'000;
        for (const auto& [name, member] : value.members()) {
            if (property.name.size() > kLongestName) return value.error("its name is too long");
            Property part{property.name + '.' + name};
            read_value(member, part, reading, list);
            reading.add(std::move(part), list);
        }
    }
}

void read_properties(const Node& node, Reading& reading, Properties& list) {
    const auto read = [&](Property property, const Node& value) {
        read_value(value, property, reading, list);
        reading.add(std::move(property), list);
    };
    if (node.is_list()) {
        for (const Node& item : node.items()) {
            read({.name = item["name"].text(), .reference = item["type"].literal() == "object"},
                 item["value"]);
        }
    } else {
        // Before Tiled 1.2, properties were an object and not a list.
        for (const auto& [name, value] : node.members()) read({name}, value);
    }
    // Tiled's two forms need not list them in the same order.
    std::ranges::stable_sort(list, {}, [](const Property* p) { return lower_case(p->name); });
}

bool fills_tile(const Shape& shape) {
    constexpr double kNearlyAll = 0.95;
    return (shape.meaning == Meaning::Unknown || shape.meaning == Meaning::Solid) &&
           std::abs(signed_area(shape.polygon)) > kNearlyAll;
}

Polygon read_points(const Node& list) {
    Polygon points;
    for (const Node& point : list.items(limits::kCorners)) {
        points.push_back({point["x"].number(kPixels), point["y"].number(kPixels)});
    }
    return points;
}

Polygon ellipse(Vec2 size) {
    Polygon points;
    for (int i = 0; i < kEllipseCorners; ++i) {
        const Vec2 spoke = rotated({1, 0}, radians(360.0 * i / kEllipseCorners));
        points.push_back(Vec2{size.x * (1 + spoke.x), size.y * (1 + spoke.y)} / 2);
    }
    return points;
}

std::vector<Polygon> strips_under(const Polygon& line, double width) {
    std::vector<Polygon> strips;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 a = line[i - 1];
        const Vec2 b = line[i];
        const bool wall = std::abs(b.y - a.y) > 2 * std::abs(b.x - a.x);
        const Vec2 depth = wall ? Vec2{width, 0} : Vec2{0, width};
        strips.push_back({a, b, b + depth, a + depth});
    }
    return strips;
}

}  // namespace

Vec2 Gid::flip(Vec2 point) const {
    // The order matters: the diagonal comes first.
    if (transposed()) std::swap(point.x, point.y);
    if ((bits & 0x8000'0000U) != 0) point.x = 1 - point.x;
    if ((bits & 0x4000'0000U) != 0) point.y = 1 - point.y;
    return point;
}

std::vector<std::uint32_t> read_gids(const Node& data, const Node& layer, std::size_t count) {
    if (!data.is_text()) return data.cells(count);
    constexpr std::array<std::string_view, 4> kCompressions{"zlib", "gzip", "zstd", ""};
    const std::string_view compression =
        kCompressions[layer["compression"].choice(kCompressions, "compression").value_or(3)];
    std::string bytes = from_base64(data.text());
    if (!compression.empty()) {
        bytes = compression == "zstd" ? from_zstd(bytes, 4 * count) : inflated(bytes, 4 * count);
    }
    if (bytes.size() != 4 * count) {
        data.error("expected " + std::to_string(count) + " cells in base64" +
                   (compression.empty() ? "" : " and " + std::string(compression)) +
                   "; the data is damaged or of another size");
        return {};
    }
    std::vector<std::uint32_t> gids(count);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        gids[i / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * (i % 4));
    }
    return gids;
}

Clues clues_of(const Node& node, Reading& reading) {
    Clues clues = clues_of_container(node, reading);
    // Tiled 1.9 alone writes an object's type as "class".
    clues.classes.push_back(node["type"].text());
    return clues;
}

Clues clues_of_container(const Node& node, Reading& reading) {
    Clues clues{{node["class"].text()}, {node["name"].text()}};
    read_properties(node["properties"], reading, clues.properties);
    return clues;
}

Vec2 TiledObject::size() const {
    return {(*this)["width"].number(kPixels), (*this)["height"].number(kPixels)};
}

Polygon TiledObject::placed(Polygon polygon) const {
    const Vec2 position{own["x"].number(kPixels), own["y"].number(kPixels)};
    const double angle = radians((*this)["rotation"].number({-1e6, 1e6}));
    for (Vec2& point : polygon) point = position + rotated(point, angle);
    return polygon;
}

Polygon TiledObject::line() const {
    const Node polygon = (*this)["polygon"];
    Polygon points = placed(read_points(polygon ? polygon : (*this)["polyline"]));
    if (polygon && !points.empty()) points.push_back(points.front());
    return points;
}

std::vector<Polygon> TiledObject::outlines(double line_width) const {
    if ((*this)["polygon"] || (*this)["polyline"]) {
        const Polygon points = line();
        const bool closed = points.size() > 3 && points.front() == points.back();
        return closed ? std::vector<Polygon>{points} : strips_under(points, line_width);
    }
    return {placed((*this)["ellipse"].flag() ? ellipse(size()) : corners({{}, size()}))};
}

std::vector<Shape> Tile::terrain(const Verdict& as, Gid gid, const Box& box) const {
    const Meaning meaning = as.meaning;
    std::vector<Shape> made = shapes;
    if (made.empty() || meaning == Meaning::Ladder) {
        made = {{meaning, as.slope ? ramp_outline(*as.slope) : corners({{}, {1, 1}})}};
    }
    for (Shape& shape : made) {
        if (!is_terrain(shape.meaning) || shape.meaning == Meaning::Solid) shape.meaning = meaning;
        if (shape.meaning == Meaning::Ramp) shape.meaning = Meaning::Solid;
        for (Vec2& point : shape.polygon) {
            const Vec2 flipped = gid.flip(point);
            point = box.min + Vec2{flipped.x * box.size().x, flipped.y * box.size().y};
        }
    }
    return made;
}

Tileset::Tileset(const Node& node, const std::string& name, Reading& reading)
    : reading_(reading), name_(node["name"].text(name)) {
    // Its name is no clue to its tiles, unless a mapping makes it one.
    Clues clues = clues_of_container(node, reading);
    clues.names.clear();
    clues.address = name_;
    plain_.verdict = reading.vocabulary.judge(clues);
    plain_.properties = clues.properties;

    const Vec2 cell = reading.draft.cell;
    // A collection with no pictures yet has a size of zero.
    plain_.size = {std::max(1.0, node["tilewidth"].number(kPixelSize, cell.x)),
                   std::max(1.0, node["tileheight"].number(kPixelSize, cell.y))};
    plain_.offset = {node["tileoffset"]["x"].number(kPixels),
                     node["tileoffset"]["y"].number(kPixels)};
    plain_.fits_grid = node["tilerendersize"].text() == "grid";
    const std::size_t alignment =
        node["objectalignment"].choice(kAlignments, "alignment").value_or(9);
    const auto [row, column] = std::div(static_cast<int>(alignment), 3);
    if (row < 3) plain_.anchor = {column / 2.0, row / 2.0};

    // Before Tiled 1.2, tiles and their properties were in two objects, by id.
    const Node tiles = node["tiles"];
    const Node old_properties = node["tileproperties"];
    if (tiles.is_list()) {
        for (const Node& tile : tiles.items())
            read_tile(tile["id"].literal(), tile, tiles.absent());
        return;
    }
    for (const auto& [id, properties] : old_properties.members()) {
        read_tile(id, properties.absent(), properties);
    }
    for (const auto& [id, tile] : tiles.members()) read_tile(id, tile, old_properties[id]);
}

void Tileset::read_tile(const std::string& id, const Node& node, const Node& old_properties) {
    Clues clues = clues_of(node, reading_);
    read_properties(old_properties, reading_, clues.properties);
    clues.picture = std::filesystem::path(node["image"].text()).stem().string();
    clues.of_tile = true;

    Tile tile = plain_;
    tile.verdict = object_within(reading_.vocabulary.judge(clues), plain_.verdict);
    tile.label = clues.label();
    if (tile.label.empty() && !clues.properties.empty()) tile.label = name_ + ":" + id;
    tile.properties = clues.properties;
    // A tile may show only a part of its image.
    tile.size = {
        node["width"].number(kPixelSize, node["imagewidth"].number(kPixelSize, tile.size.x)),
        node["height"].number(kPixelSize, node["imageheight"].number(kPixelSize, tile.size.y))};
    if (tile.size.x < 1 || tile.size.y < 1) tile.size = plain_.size;

    read_shapes(node["objectgroup"]["objects"], tile);
    if (tile.verdict.meaning == Meaning::Unknown && !tile.shapes.empty()) {
        // Those who draw shapes only for their ramps have not marked what is solid.
        const bool marked = std::ranges::any_of(tile.shapes, fills_tile);
        tile.verdict = {.meaning = Meaning::Solid, .basis = marked ? Basis::Flag : Basis::Name};
    }
    marks_solids_ |= tile.verdict.marks_solid();
    tiles_[id] = std::move(tile);
}

void Tileset::read_shapes(const Node& node, Tile& tile) {
    for (const Node& item : node.items(kMostShapesInTile)) {
        const TiledObject object{item, item.absent()};
        const Clues clues = clues_of(item, reading_);
        const Meaning meaning = reading_.vocabulary.judge(clues).meaning;
        std::ranges::copy(clues.properties, std::back_inserter(tile.properties));
        if (item["point"].flag() || meaning == Meaning::Ignore) continue;
        for (Polygon& polygon : object.outlines(tile.size.y / 4)) {
            for (Vec2& point : polygon) point = {point.x / tile.size.x, point.y / tile.size.y};
            tile.shapes.push_back({meaning, std::move(polygon)});
        }
    }
}

Tile Tileset::tile(std::uint32_t id) const {
    const auto found = tiles_.find(std::to_string(id));
    Tile tile = found == tiles_.end() ? plain_ : found->second;
    if (found != tiles_.end()) {
        std::ranges::copy(plain_.properties, std::back_inserter(tile.properties));
    }
    const Verdict asked = reading_.vocabulary.judge({.address = name_ + ":" + std::to_string(id)});
    if (asked.asked()) tile.verdict = asked;
    tile.among_marked = marks_solids_;
    return tile;
}

}  // namespace ledgehound::importing
