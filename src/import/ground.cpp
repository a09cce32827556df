#include "import/ground.hpp"

#include "level/spelling.hpp"
#include "physics/box_index.hpp"

namespace ledgehound::importing {
namespace {

/// Enough to tell what a map's characters stand on.
constexpr std::size_t kMostWitnesses = 64;

/// The player, and the others that stand on the ground.
std::vector<Box> standing_markers(const Draft& draft) {
    std::vector<Box> boxes;
    for (const Object& object : draft.objects()) {
        const Verdict& verdict = object.verdict;
        const bool stands = verdict.is(ThingKind::Player) || verdict.is(ThingKind::Exit) ||
                            verdict.is(ThingKind::Enemy) || verdict.is(ThingKind::Checkpoint) ||
                            verdict.meaning == Meaning::Start || verdict.meaning == Meaning::Door;
        if (stands && boxes.size() < kMostWitnesses) boxes.push_back(object.box);
    }
    return boxes;
}

char tile_at(const Grid& grid, Vec2 point) {
    const double x = (point.x - grid.corner.x) / grid.cell.x;
    const double y = (point.y - grid.corner.y) / grid.cell.y;
    if (x < 0 || y < 0 || y >= std::ssize(grid.rows) || x >= std::ssize(grid.rows[0])) {
        return kEmptyTile;
    }
    return grid.rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
}

/// Calls `visit(box, tile)` for each cell that holds something under an empty one.
template <typename Visit>
void for_each_top(const Grid& grid, Visit visit) {
    for (std::size_t y = 0; y < grid.rows.size(); ++y) {
        for (std::size_t x = 0; x < grid.rows[y].size(); ++x) {
            if (grid.rows[y][x] == kEmptyTile || (y > 0 && grid.rows[y - 1][x] != kEmptyTile))
                continue;
            visit(Box{grid.place(x, y), grid.place(x + 1, y + 1)}, grid.rows[y][x]);
        }
    }
}

bool is_fixed_terrain(const Object& object) {
    return is_terrain(object.verdict.meaning) && !object.verdict.feature && !object.spent &&
           object.door.empty() && object.stops.empty();
}

bool has_solid_shapes(const Draft& draft) {
    return std::ranges::any_of(draft.objects(), [](const Object& object) {
        return is_fixed_terrain(object) && object.verdict.meaning == Meaning::Solid;
    });
}

/// Weighs the floor that has been left out against the floor that has been kept.
class GroundSurvey {
public:
    explicit GroundSurvey(const Draft& draft) : draft_(draft) {
        for (const Grid& grid : draft.grids()) {
            for_each_top(grid, [&](const Box& box, char /*tile*/) { kept_ += box.size().x; });
        }
        for (const Shape& shape : draft.shapes()) kept_ += bounds_of(shape.polygon).size().x;
        for (const Object& object : draft.objects()) {
            if (is_fixed_terrain(object)) kept_ += object.box.size().x;
        }
    }

    /// The layer that holds most of what was left out, if that is most of the ground.
    std::optional<std::size_t> lost_layer() {
        double dropped = 0;
        for (const Grid& grid : draft_.dropped_grids()) {
            for_each_top(grid, [&](const Box& box, char /*tile*/) { dropped += box.size().x; });
        }
        if (dropped <= kept_) return {};

        index_terrain();
        count_witnesses();
        // A layer that is painted up to the map's top edge is art, if the ground is accounted for.
        const bool spanned = draft_.extent && kept_ > draft_.extent->size().x / 2;
        std::map<std::size_t, double> lost;
        for (const Grid& grid : draft_.dropped_grids()) {
            // What is called a background is taken for one, unless the characters stand on it.
            const bool trodden = trodden_.contains(grid.layer) && on_dropped_ >= on_kept_;
            for_each_top(grid, [&](const Box& box, char tile) {
                if (spanned && box.min.y <= draft_.extent->min.y) return;
                if ((tile == Grid::kUnknown || trodden) && !is_near_terrain(box)) {
                    lost[grid.layer] += box.size().x;
                }
            });
        }
        if (lost.empty()) return {};
        const auto& [layer, length] =
            *std::ranges::max_element(lost, {}, [](const auto& entry) { return entry.second; });
        double total = 0;
        for (const auto& entry : lost) total += entry.second;

        // Where they stand on what was kept, the rest is likelier to be decoration.
        constexpr double kBenefitOfDoubt = 4;
        const bool most = on_kept_ > on_dropped_ ? length > kBenefitOfDoubt * kept_ : total > kept_;
        return most ? std::optional(layer) : std::nullopt;
    }

private:
    void index_terrain() {
        for (const Grid& grid : draft_.grids()) {
            for (const Piece& piece : tile_pieces(grid.rows)) {
                const Box box = bounds_of(piece.polygon);
                index({grid.place(box.min.x, box.min.y), grid.place(box.max.x, box.max.y)});
            }
        }
        for (const Shape& shape : draft_.shapes()) index(bounds_of(shape.polygon));
        for (const Object& object : draft_.objects()) {
            if (is_terrain(object.verdict.meaning) && !object.spent) index(object.box);
        }
    }

    void index(const Box& box) { terrain_.insert(box, 0); }

    bool touches_terrain(const Box& box) const {
        bool found = false;
        terrain_.offer(box, [&](int /*id*/) {
            found = true;
            return false;
        });
        return found;
    }

    /// Grass stands on the ground, and art is drawn a little beyond its collision.
    bool is_near_terrain(const Box& cell) const {
        return touches_terrain(Box::around(cell.centre(), {cell.size().x / 4, cell.size().y}));
    }

    void count_witnesses() {
        const double cell = draft_.cell.y;
        for (const Box& marker : standing_markers(draft_)) {
            const Vec2 feet{marker.centre().x, marker.max.y};
            // It may be drawn a little above its floor.
            for (const double depth : {0.5, 1.5, 2.5}) {
                const Vec2 under = feet + Vec2{0, depth * cell};
                if (touches_terrain({feet, under})) {
                    ++on_kept_;
                    break;
                }
                if (stands_on_dropped(under)) {
                    ++on_dropped_;
                    break;
                }
            }
        }
    }

    bool stands_on_dropped(Vec2 under) {
        bool found = false;
        for (const Grid& grid : draft_.dropped_grids()) {
            if (tile_at(grid, under) == kEmptyTile ||
                tile_at(grid, under - Vec2{0, grid.cell.y}) != kEmptyTile) {
                continue;
            }
            trodden_.insert(grid.layer);
            found = true;
        }
        return found;
    }

    const Draft& draft_;
    double kept_ = 0;  ///< The length of its floors, in pixels.
    BoxIndex terrain_;
    int on_kept_ = 0;
    int on_dropped_ = 0;
    std::set<std::size_t> trodden_;
};

/// Whether most of the markers are inside the layer's solids; or with none, whether it is all
/// solid.
bool is_backdrop(const Draft& draft, std::size_t layer, const std::vector<Box>& markers,
                 std::size_t buried) {
    if (!markers.empty()) return 2 * buried > markers.size();
    constexpr double kNearlyAll = 0.9;
    const Vec2 size = draft.extent.value_or(Box{}).size();
    const double cells = size.x / draft.cell.x * size.y / draft.cell.y;
    return cells > 0 && draft.tile_layers()[layer].guessed > kNearlyAll * cells;
}

}  // namespace

bool keep_to_marked_tiles(const Draft& draft, Guesses& guesses) {
    const std::vector<TileLayer>& layers = draft.tile_layers();
    std::size_t marked = 0;
    for (const TileLayer& layer : layers) marked += layer.marked;
    const std::size_t before = guesses.only_marked.size();
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const TileLayer& layer = layers[i];
        // One with no marks of its own may still be the ground, with a few marked tiles elsewhere.
        const bool outweighed = marked >= layer.unmarked && !names_collision(layer.name);
        if (layer.unmarked > 0 && (layer.marked > 0 || outweighed)) guesses.only_marked.insert(i);
    }
    return guesses.only_marked.size() > before;
}

bool guess_ground(const Draft& draft, Guesses& guesses) {
    if (draft.has_solid_tiles()) return false;
    if (has_solid_shapes(draft) && !GroundSurvey(draft).lost_layer()) return false;
    guesses.ground = true;
    guesses.pictures = std::ranges::none_of(draft.dropped_grids(), [](const Grid& grid) {
        return grid.holds({&Grid::kUnknown, 1});
    });
    return true;
}

bool drop_backdrops(const Draft& draft, Guesses& guesses) {
    const std::vector<Box> markers = standing_markers(draft);
    std::map<std::size_t, std::size_t> buried;
    for (const Grid& grid : draft.grids()) {
        if (!grid.holds("#")) continue;
        buried[grid.layer] += std::ranges::count_if(markers, [&](const Box& marker) {
            // A point may be at its feet, or sunk a little.
            const Vec2 head{marker.centre().x,
                            std::min(marker.centre().y, marker.max.y - grid.cell.y)};
            return tile_at(grid, head) == '#' && tile_at(grid, marker.centre() + kUp) == '#';
        });
    }
    std::set<std::size_t> backdrops;
    bool other_ground = has_solid_shapes(draft) || !draft.shapes().empty();
    for (const auto& [number, count] : buried) {
        const TileLayer& layer = draft.tile_layers()[number];
        if (layer.guessed > 0 && !names_collision(layer.name) &&
            is_backdrop(draft, number, markers, count)) {
            backdrops.insert(number);
        } else {
            other_ground = true;
        }
    }
    if (backdrops.empty() || !other_ground) return false;
    guesses.backdrops = std::move(backdrops);
    return true;
}

void require_ground(const Draft& draft) {
    const auto lost = GroundSurvey(draft).lost_layer();
    if (!lost) return;
    const std::string& name = draft.tile_layers()[*lost].name;
    const bool plain = !name.empty() && key_of(name).size() == name.size();
    const auto flag = [&](const std::string& meaning) {
        return "--map " + (plain ? name : in_quotes(name)) + '=' + meaning;
    };
    draft.refuse("most of the ground would be left out, as nothing says that " + source_name(name) +
                 " is solid; pass " + flag("solid") + ", or " + flag("ignore") +
                 " if it is only decoration; or make that word the layer's name");
}

}  // namespace ledgehound::importing
