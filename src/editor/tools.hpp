#pragma once

#include "editor/draft.hpp"

namespace ledgehound::editor {

struct Tool {
    enum class Action { Select, Paint, Rectangle, Polygon, Place };

    std::string_view name;
    char key;
    Action action;
    char tile = 0;
    ThingKind kind = ThingKind::Piece;
    std::string_view variety;
};

/// Selecting first; then tiles, pieces and things, as the tables of their kinds list them.
const std::vector<Tool>& all_tools();

/// The pointer, in the tiles of `Draft::base`.
struct MouseState {
    Vec2 at;
    double reach = 0.2;  ///< How near counts as on a handle.
    bool shift = false;
    bool free = false;  ///< Of the snap.
};

/// Turns presses, drags and releases into steps of a draft.
class Tools {
public:
    explicit Tools(Draft& draft) : draft_(draft) {}

    const Tool& tool() const { return *tool_; }
    void choose(const Tool& tool);

    void press(const MouseState& mouse);
    /// The other button: it erases tiles, and removes a corner or a stop.
    void press_other(const MouseState& mouse);
    void drag(const MouseState& mouse);
    void release();
    bool dragging() const { return static_cast<bool>(gesture_); }
    /// Gives up the first there is of the drag, the polygon, the tool and the selection.
    void back_out();
    void close_polygon();

    void select_all();
    void copy();
    /// Centred on the mouse.
    void paste_at(const MouseState& mouse);
    void duplicate();
    /// By one step of the snap.
    void nudge(Vec2 direction);

    Vec2 snapped(Vec2 point, const MouseState& mouse) const;
    /// Where a marker of this kind goes: on the snap, and on any ground that is near.
    Vec2 footing(Placement placement, Vec2 point, const MouseState& mouse) const;
    const Shape* shape_under(const MouseState& mouse) const;
    std::vector<Handle> handles(double reach) const;
    std::optional<Handle> handle_under(const MouseState& mouse) const;
    /// Of the polygon being drawn.
    const Points& corners() const { return corners_; }
    const std::optional<Box>& marquee() const { return marquee_; }

    double snap = 0.5;  ///< Tiles; zero for none.
    Material material = Material::Solid;
    std::string enemy = "grunt";
    std::string scenery = "banner";
    /// What is selected in it was copied, perhaps from another level.
    std::optional<LevelDocument> clipboard;
    /// The top of the ground near a point, if there is any.
    std::function<std::optional<Vec2>(Vec2)> ground_near;

private:
    using Gesture = std::function<void(const MouseState&)>;

    Gesture painting(const MouseState& start, char tile);
    Gesture drawing_rectangle(const MouseState& start);
    Gesture placing();
    Gesture selecting(const MouseState& start);
    Gesture sweeping(const MouseState& start);
    Gesture moving(const MouseState& start);
    Gesture reshaping(const Shape& shape, const Handle& handle);
    Gesture routing(const Shape& shape, const Handle& handle, const MouseState& start);
    void add_corner(const MouseState& mouse);
    void take_in(const Box& region, Selection selection);
    const Shape* selected_shape() const;
    Box solid_box(Vec2 a, Vec2 b) const;

    Draft& draft_;
    const Tool* tool_ = all_tools().data();
    Gesture gesture_;
    Vec2 last_;  ///< Where the gesture last saw the mouse.
    Points corners_;
    std::optional<Box> marquee_;
};

}  // namespace ledgehound::editor
