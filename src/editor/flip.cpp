#include "editor/flip.hpp"

#include "editor/live_check.hpp"
#include "level/spelling.hpp"

namespace ledgehound::editor {
namespace {

struct Mirror {
    Flip way;
    double sum;  ///< Of any coordinate and its image.

    bool horizontal() const { return way == Flip::Horizontal; }
    Vec2 offset(Vec2 v) const { return horizontal() ? Vec2{-v.x, v.y} : Vec2{v.x, -v.y}; }
    Vec2 point(Vec2 p) const { return offset(p) + (horizontal() ? Vec2{sum, 0} : Vec2{0, sum}); }
};

Box extent_of(const LevelDocument& document, Thing thing, const SceneryBox& scenery_box) {
    return thing.kind == ThingKind::Scenery && scenery_box ? scenery_box(document, thing)
                                                           : shape_of(document, thing).box;
}

Mirror mirror_for(const LevelDocument& document, Flip way, const SceneryBox& scenery_box) {
    const Selection& selection = document.selection;
    Box ground = kNowhere;
    Box points = kNowhere;
    Box bodies = kNowhere;
    for (const Cell& cell : selection.cells) ground = ground.joined(box_of(cell));
    for (const Thing thing : selection.things) {
        const Shape shape = shape_of(document, thing);
        const Box extent = extent_of(document, thing, scenery_box);
        if (shape.is_area()) ground = ground.joined(extent);
        points = points.joined(thing.kind == ThingKind::Scenery ? extent : bounds_of(shape.points));
        bodies = bodies.joined(extent);
    }
    // Points keep to the snap, but with no ground to go by they would put heads under the floor.
    const Box all = ground == kNowhere && way == Flip::Vertical ? bodies : ground.joined(points);
    const double sum = way == Flip::Horizontal ? all.min.x + all.max.x : all.min.y + all.max.y;
    // Tiles must land on tiles. Ties go to even, so that a second flip has the same mirror.
    return {way, selection.cells.empty() ? sum : std::nearbyint(sum)};
}

void negate(LevelDocument& document, const Address& at) {
    if (document.number(at) != 0) document.set(at, -document.number(at));
}

void turn_round(LevelDocument& document, Thing thing) {
    const Address home = address_of(thing);
    const auto toggle = [&](const std::string& key, bool is_set, const Value& value) {
        return is_set ? document.erase(home / key) : document.set(home / key, value);
    };
    if (thing.kind == ThingKind::Player || thing.kind == ThingKind::Enemy) {
        toggle("facing", lower_case(document.text(home / "facing")) == "left", std::string("left"));
    } else if (thing.kind == ThingKind::Scenery) {
        toggle("flip", document.flag(home / "flip"), true);
    } else if (thing.kind == ThingKind::Piece) {
        negate(document, home / "conveyor");
    }
}

void flip_thing(LevelDocument& document, Thing thing, const Mirror& mirror,
                const SceneryBox& scenery_box) {
    Shape shape = shape_of(document, thing);
    const Vec2 middle = mirror.point(extent_of(document, thing, scenery_box).centre());
    if (mirror.horizontal()) turn_round(document, thing);
    if (shape.is_area()) {
        for (Vec2& corner : shape.points) corner = mirror.point(corner);
        reshape(document, thing, shape.points, shape.rect);
        negate(document, address_of(thing) / "spin");
    } else {
        // It stays upright, so it is its middle that is mirrored and not its foot.
        document.set(place_of(thing),
                     shape.points[0] + middle - extent_of(document, thing, scenery_box).centre());
    }
    for (Vec2& stop : shape.stops) stop = mirror.offset(stop);
    if (!shape.stops.empty()) set_path(document, thing, shape.stops);
}

/// None if only a piece can be that shape, as a ramp on a ceiling.
std::optional<char> flipped_tile(char symbol, Flip way) {
    const TileInfo* tile = tile_info(symbol);
    if (!tile) return symbol;
    if (way == Flip::Vertical) {
        const bool even = tile->rise == 0 && tile->heights.low == 1 - tile->heights.high;
        // A ledge is stood on from above, whichever way up the rest is.
        return even || tile->material == Material::OneWay ? std::optional(symbol) : std::nullopt;
    }
    if (tile->rise == 0) return symbol;
    return std::ranges::find(kTileKinds, -tile->rise, &TileInfo::rise)->symbol;
}

/// A row of like tiles becomes one piece.
void add_flipped_pieces(LevelDocument& document, const Texts& rows, const Mirror& mirror) {
    for (Piece& piece : tile_pieces(rows)) {
        for (Vec2& corner : piece.polygon) corner = mirror.point(corner);
        Selection selection = std::move(document.selection);
        add_piece(document, piece.material, piece.polygon, piece.polygon.size() == 4);
        selection.things.merge(document.selection.things);
        document.selection = std::move(selection);
    }
}

void flip_tiles(LevelDocument& document, const Mirror& mirror) {
    const Texts rows = document.texts({"tiles"});
    std::size_t width = 0;
    for (const std::string& row : rows) width = std::max(width, row.size());
    Texts misfits(rows.size(), std::string(width, kEmptyTile));
    const std::set<Cell> cells = std::exchange(document.selection.cells, {});
    std::map<Cell, char> tiles;
    for (const Cell& cell : cells) tiles[cell] = kEmptyTile;
    for (const Cell& cell : cells) {
        const char symbol = tile_at(rows, cell);
        const Cell image = cell_at(mirror.point(box_of(cell).centre()));
        const std::optional<char> flipped = flipped_tile(symbol, mirror.way);
        tiles[image] = flipped.value_or(kEmptyTile);
        if (flipped) {
            document.selection.cells.insert(image);
        } else {
            misfits[cell.second][cell.first] = symbol;
        }
    }
    add_flipped_pieces(document, misfits, mirror);
    paint(document, tiles);
}

/// Where a thing comes to rest, now that it is on the other side of whatever it stood on.
Vec2 resting_place(Vec2 feet, const Shape& shape, Probe& probe) {
    constexpr double kLongestDrop = 30;
    constexpr double kClear = 0.05;
    const Vec2 head = feet + kUp * shape.box.size().y;
    // A ledge's tile keeps its top side, a tile above where the feet's image is.
    auto hit = probe.ray(head + kUp * (1 + kClear), head - kUp * kClear, {Material::OneWay});
    if (!hit && shape.placement != Placement::Hovering) {
        hit = probe.ray(head - kUp * kClear, feet - kUp * kLongestDrop,
                        {Material::Solid, Material::OneWay});
    }
    return hit ? hit->point : feet;
}

}  // namespace

void flip(LevelDocument& document, Flip way, const SceneryBox& scenery_box) {
    if (document.selection.empty()) return;
    const Mirror mirror = mirror_for(document, way, scenery_box);
    for (const Thing thing : document.selection.things)
        flip_thing(document, thing, mirror, scenery_box);
    if (!document.selection.cells.empty()) flip_tiles(document, mirror);
}

void settle_flipped(LevelDocument& document, const Cast& base_cast) {
    constexpr double kHighestHook = 30;
    const LoadedDocument loaded(document, base_cast);
    if (!loaded.world) return;
    Probe probe = loaded.world->probe();
    for (const Thing thing : document.selection.things) {
        Shape shape = shape_of(document, thing);
        if (shape.placement == Placement::Hanging) {
            const Vec2 middle = shape.box.centre();
            if (const auto hit = probe.ray(middle, middle + kUp * kHighestHook, {Material::Solid}))
                document.set(place_of(thing), hit->point);
        } else if (shape.placement != Placement::Free) {
            const Vec2 feet = resting_place(shape.anchor(), shape, probe);
            for (Vec2& stop : shape.stops)
                stop = resting_place(shape.anchor() + stop, shape, probe) - feet;
            document.set(place_of(thing), feet);
            if (!shape.stops.empty()) set_path(document, thing, shape.stops);
        }
    }
}

}  // namespace ledgehound::editor
