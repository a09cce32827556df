#include "editor/tools.hpp"

#include "level/limits.hpp"
#include "level/spelling.hpp"

namespace ledgehound::editor {
namespace {

using Action = Tool::Action;
using Part = Handle::Part;

/// Tiles. What a rectangle gets when it is dragged out flat.
constexpr double kThinnest = 0.25;
/// Tiles. The snap when it is off, which keeps the file's numbers short.
constexpr double kFinest = 0.01;

bool touches(const Shape& shape, const MouseState& mouse) {
    if (!shape.box.grown(mouse.reach).contains(mouse.at)) return false;
    if (!shape.is_area()) return shape.box.contains(mouse.at);
    if (shape.thing.kind == ThingKind::Piece && contains(shape.points, mouse.at)) return true;
    Vec2 before = shape.points.back();
    for (const Vec2 corner : shape.points) {
        if (distance(mouse.at, nearest_on_segment(mouse.at, before, corner)) < mouse.reach)
            return true;
        before = corner;
    }
    return false;
}

void for_each_cell(const Box& region, const std::function<void(Cell)>& visit) {
    const auto [left, top] = cell_at(region.min);
    const auto [right, bottom] = cell_at(region.max);
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) visit({x, y});
    }
}

std::vector<Tool> list_tools() {
    std::vector<Tool> all{{"Select", 'V', Action::Select}};
    for (const TileInfo& tile : kTileKinds) {
        all.push_back({tile.label, tile.hotkey, Action::Paint, tile.symbol});
    }
    all.push_back({"Eraser", '6', Action::Paint, kEmptyTile});
    std::ranges::sort(all.begin() + 1, all.end(), {}, &Tool::key);
    all.push_back({"Rectangle", 'R', Action::Rectangle});
    all.push_back({"Polygon", 'O', Action::Polygon});
    for (const Placeable& thing : placeables()) {
        all.push_back({thing.label, thing.hotkey, Action::Place, 0, thing.kind, thing.variety});
    }
    return all;
}

}  // namespace

const std::vector<Tool>& all_tools() {
    static const std::vector<Tool> all = list_tools();
    return all;
}

void Tools::choose(const Tool& tool) {
    release();
    close_polygon();
    tool_ = &tool;
    if (tool.action != Action::Select) draft_.select({});
}

void Tools::press(const MouseState& mouse) {
    release();
    // What was just drawn can be reshaped at once.
    const auto handle = handle_under(mouse);
    if (handle && (handle->part == Part::Stop || handle->part == Part::NewStop)) {
        gesture_ = routing(*selected_shape(), *handle, mouse);
    } else if (handle) {
        gesture_ = reshaping(*selected_shape(), *handle);
    } else if (tool_->action == Action::Select) {
        gesture_ = selecting(mouse);
    } else if (tool_->action == Action::Polygon) {
        add_corner(mouse);
    } else if (tool_->action == Action::Rectangle) {
        gesture_ = drawing_rectangle(mouse);
    } else {
        gesture_ = tool_->action == Action::Paint ? painting(mouse, tool_->tile) : placing();
        gesture_(mouse);
    }
    last_ = mouse.at;
}

void Tools::press_other(const MouseState& mouse) {
    release();
    last_ = mouse.at;
    if (tool_->action == Action::Paint) {
        gesture_ = painting(mouse, '.');
        return gesture_(mouse);
    }
    if (!corners_.empty()) return corners_.pop_back();
    const auto handle = handle_under(mouse);
    if (!handle) return;
    Shape shape = *selected_shape();
    if (handle->part == Part::Stop) {
        shape.stops.erase(shape.stops.begin() + handle->index);
        draft_.apply("remove stop",
                     [&](LevelDocument& s) { set_path(s, shape.thing, shape.stops); });
    } else if (handle->part == Part::Corner && shape.points.size() > 3 &&
               shape.thing.kind == ThingKind::Piece) {
        shape.points.erase(shape.points.begin() + handle->index);
        draft_.apply("remove corner",
                     [&](LevelDocument& s) { reshape(s, shape.thing, shape.points, false); });
    }
}

void Tools::drag(const MouseState& mouse) {
    if (gesture_ && mouse.at != last_) gesture_(mouse);
    last_ = mouse.at;
}

void Tools::release() {
    gesture_ = nullptr;
    marquee_.reset();
    draft_.commit();
}

void Tools::back_out() {
    if (gesture_) {
        draft_.cancel();
        release();
    } else if (!corners_.empty()) {
        corners_.clear();
    } else if (tool_->action != Action::Select) {
        choose(all_tools().front());
    } else {
        draft_.select({});
    }
}

Tools::Gesture Tools::painting(const MouseState& start, char tile) {
    return [this, start, tile, from = start.at,
            tiles = std::map<Cell, char>()](const MouseState& mouse) mutable {
        if (start.shift) {
            tiles.clear();
            for_each_cell(Box::spanning(start.at, mouse.at),
                          [&](Cell cell) { tiles[cell] = tile; });
        } else {
            // A quick stroke leaves no gaps.
            const Vec2 way = mouse.at - from;
            const double steps = std::ceil(std::max({std::abs(way.x), std::abs(way.y), 1.0}));
            for (int i = 0; i <= steps; ++i) tiles[cell_at(from + way * (i / steps))] = tile;
            from = mouse.at;
        }
        draft_.preview(tile == '.' ? "erase tiles" : "paint tiles",
                       [&](LevelDocument& document) { paint(document, tiles); });
    };
}

Tools::Gesture Tools::drawing_rectangle(const MouseState& start) {
    draft_.select({});
    return [this, corner = snapped(start.at, start)](const MouseState& mouse) {
        Vec2 other = snapped(mouse.at, mouse);
        // An upright line is a ladder as wide as a tile.
        if (material == Material::Ladder && other != corner && other.x == corner.x) other.x += 1;
        draft_.preview("draw rectangle", [&](LevelDocument& document) {
            if (other == corner) return;
            add_piece(document, material, ledgehound::corners(solid_box(corner, other)), true);
        });
    };
}

Tools::Gesture Tools::placing() {
    return [this](const MouseState& mouse) {
        const ThingKind kind = tool_->kind;
        const std::string variety = kind == ThingKind::Enemy     ? enemy
                                    : kind == ThingKind::Scenery ? scenery
                                                                 : std::string(tool_->variety);
        draft_.preview("place " + lower_case(tool_->name), [&](LevelDocument& document) {
            add_marker(document, kind, footing(placement_of(kind, variety), mouse.at, mouse),
                       variety);
        });
    };
}

Tools::Gesture Tools::selecting(const MouseState& start) {
    Selection selection = draft_.document().selection;
    const Shape* shape = shape_under(start);
    if (!shape)
        return selection.cells.contains(cell_at(start.at)) ? moving(start) : sweeping(start);
    if (start.shift) {
        if (selection.things.erase(shape->thing) == 0) selection.things.insert(shape->thing);
        draft_.select(selection);
        return nullptr;
    }
    if (!selection.things.contains(shape->thing)) draft_.select({{shape->thing}});
    return moving(start);
}

Tools::Gesture Tools::sweeping(const MouseState& start) {
    if (!start.shift) draft_.select({});
    return [this, start, kept = draft_.document().selection](const MouseState& mouse) {
        marquee_ = Box::spanning(start.at, mouse.at);
        take_in(*marquee_, kept);
    };
}

Tools::Gesture Tools::moving(const MouseState& start) {
    const Shape* shape = selected_shape();
    const std::optional<Shape> alone = shape ? std::optional(*shape) : std::nullopt;
    return [this, start, alone](const MouseState& mouse) {
        // A click that trembles only selects.
        if (!draft_.previewing() && distance(start.at, mouse.at) < mouse.reach / 2) return;
        Vec2 by = snapped(mouse.at - start.at, mouse);
        if (alone && !alone->is_area()) {
            const Vec2 feet = alone->points[0];
            by = footing(alone->placement, feet + mouse.at - start.at, mouse) - feet;
        }
        draft_.preview("move", [&](LevelDocument& document) { move(document, by); });
    };
}

Tools::Gesture Tools::reshaping(const Shape& shape, const Handle& handle) {
    return [this, shape, handle](const MouseState& mouse) {
        const Vec2 to = snapped(mouse.at, mouse);
        Points outline = shape.points;
        if (shape.rect) {
            outline = ledgehound::corners(solid_box(outline[(handle.index + 2) % 4], to));
        } else if (handle.part == Part::NewCorner) {
            outline.insert(outline.begin() + handle.index + 1, to);
        } else {
            outline[handle.index] = to;
        }
        draft_.preview("reshape",
                       [&](LevelDocument& s) { reshape(s, shape.thing, outline, shape.rect); });
    };
}

Tools::Gesture Tools::routing(const Shape& shape, const Handle& handle, const MouseState& start) {
    return [this, shape, handle, start](const MouseState& mouse) {
        const Vec2 by = snapped(mouse.at - start.at, mouse);
        Points stops = shape.stops;
        // A patrol's points are places to stand, where a path's are offsets.
        const Vec2 feet = footing(shape.placement, mouse.at, mouse) - shape.anchor();
        if (handle.part == Part::Stop) {
            stops[handle.index] = shape.is_area() ? stops[handle.index] + by : feet;
        } else if (by != Vec2{} && !shape.is_area()) {
            if (stops.empty()) stops.emplace_back();  // It comes back to its post.
            stops.push_back(feet);
        } else if (by != Vec2{}) {
            stops.push_back(stops.empty() ? by : stops.back() + by);
        }
        draft_.preview("drag path",
                       [&](LevelDocument& document) { set_path(document, shape.thing, stops); });
    };
}

void Tools::add_corner(const MouseState& mouse) {
    draft_.select({});
    const Vec2 corner = snapped(mouse.at, mouse);
    const auto is_at = [&](Vec2 old) {
        return old == corner || distance(old, mouse.at) < mouse.reach;
    };
    if (corners_.empty() || !(is_at(corners_.front()) || is_at(corners_.back()))) {
        corners_.push_back(corner);
    } else if (corners_.size() >= 3) {
        close_polygon();
    }
}

void Tools::close_polygon() {
    if (corners_.size() >= 3) {
        draft_.apply("draw polygon",
                     [&](LevelDocument& s) { add_piece(s, material, corners_, false); });
    }
    corners_.clear();
}

void Tools::take_in(const Box& region, Selection selection) {
    for (const Shape& shape : draft_.shapes()) {
        const Box core = shape.is_area() ? shape.box : Box::around(shape.box.centre(), {});
        if (region.contains(core)) selection.things.insert(shape.thing);
    }
    const Texts& rows = draft_.tiles();
    const auto [left, top] = cell_at(region.min);
    const auto [right, bottom] = cell_at(region.max);
    for (int y = std::max(top, 0); y <= bottom && y < std::ssize(rows); ++y) {
        for (int x = std::max(left, 0); x <= right && x < std::ssize(rows[y]); ++x) {
            if (tile_at(rows, {x, y}) != '.' && region.contains(box_of({x, y}).centre())) {
                selection.cells.insert({x, y});
            }
        }
    }
    draft_.select(std::move(selection));
}

void Tools::select_all() {
    choose(all_tools().front());
    take_in(Box{}.grown(limits::kCoordinate), {});
}

void Tools::copy() {
    if (!draft_.document().selection.empty()) clipboard = draft_.document();
}

void Tools::paste_at(const MouseState& mouse) {
    if (!clipboard) return;
    choose(all_tools().front());
    const Vec2 by = snapped(mouse.at - selected_box(*clipboard)->centre(), mouse);
    draft_.apply("paste", [&](LevelDocument& document) { paste(document, *clipboard, by); });
}

void Tools::duplicate() {
    const LevelDocument source = draft_.document();
    if (const auto box = selected_box(source)) {
        draft_.apply("duplicate", [&](LevelDocument& s) {
            paste(s, source, {std::ceil(box->size().x), 0});
        });
    }
}

void Tools::nudge(Vec2 direction) {
    const double step = draft_.document().selection.cells.empty() ? std::max(snap, 0.05) : 1;
    draft_.apply("nudge", [&](LevelDocument& document) { move(document, direction * step); });
}

Vec2 Tools::snapped(Vec2 point, const MouseState& mouse) const {
    const double step = mouse.free ? kFinest : std::max(snap, kFinest);
    return Vec2{std::round(point.x / step), std::round(point.y / step)} * step;
}

Vec2 Tools::footing(Placement placement, Vec2 point, const MouseState& mouse) const {
    const Vec2 place = snapped(point, mouse);
    if (mouse.free || placement == Placement::Free || placement == Placement::Hanging ||
        !ground_near)
        return place;
    const auto ground = ground_near({place.x, point.y});
    return ground ? Vec2{place.x, std::floor(ground->y / kFinest + 1e-6) * kFinest} : place;
}

Box Tools::solid_box(Vec2 a, Vec2 b) const {
    Box box = Box::spanning(a, b);
    if (box.size().x < kFinest) box.max.x += kThinnest;
    if (box.size().y < kFinest) box.max.y += kThinnest;
    return box;
}

const Shape* Tools::shape_under(const MouseState& mouse) const {
    // The smallest marker, or it could never be picked; and else the area that was drawn last.
    const auto rank = [](const Shape& shape) {
        return std::pair{shape.is_area(), info_of(shape.thing.kind).area()};
    };
    const Shape* found = nullptr;
    for (const Shape& shape : draft_.shapes()) {
        if (touches(shape, mouse) && (!found || rank(shape) <= rank(*found))) found = &shape;
    }
    return found;
}

const Shape* Tools::selected_shape() const {
    const auto thing = draft_.document().selection.only();
    return thing ? draft_.shape(*thing) : nullptr;
}

std::vector<Handle> Tools::handles(double reach) const {
    const Shape* shape = selected_shape();
    return shape ? handles_of(*shape, reach) : std::vector<Handle>{};
}

std::optional<Handle> Tools::handle_under(const MouseState& mouse) const {
    const std::vector<Handle> all = handles(mouse.reach);
    const auto away = [&](const Handle& handle) { return distance(handle.at, mouse.at); };
    const auto nearest = std::ranges::min_element(all, {}, away);
    if (nearest == all.end() || away(*nearest) > mouse.reach) return std::nullopt;
    return *nearest;
}

}  // namespace ledgehound::editor
