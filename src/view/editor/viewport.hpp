#pragma once

#include "editor/editor_state.hpp"
#include "view/overlay/graph_layer.hpp"
#include "view/scene/scene.hpp"

namespace ledgehound::editor {

/// The level as the editor shows it: the game's own picture, with the grid, the arcs, outlines,
/// handles and warnings over it.
class Viewport {
public:
    explicit Viewport(EditorState& state) : state_(state) {}

    /// `mouse` is none while the pointer is over a panel.
    void draw(sf::RenderTarget& target, const std::optional<MouseState>& mouse);
    /// Moves the test chase or the solver's run on, if there is one.
    void tick();

    /// The window's size, and the part of it that no panel covers, in pixels.
    void lay_out(Vec2 window, const Box& clear);
    /// In the tiles of `document`, so that the view holds still when the level shifts.
    Camera camera_for(const LevelDocument& document) const;
    void pan(Vec2 pixels) { camera_.centre -= pixels / camera_.scale(); }
    void zoom(double notches, Vec2 pixel);
    void look_at(Vec2 point);
    /// How near to a handle counts as on it, in tiles.
    double handle_reach() const;
    /// Shows the whole level.
    void fit();

    /// What to open on, in a level too large to work on whole.
    std::optional<Vec2> first_sight;
    bool shows_grid = true;
    bool shows_arcs = true;

private:
    /// The world of the test chase or of the solver's run. Null if the level stands still.
    const World* moving_world() const;
    void follow(const SeekablePlayback& playback);
    void draw_analysis(sf::RenderTarget& target, const std::optional<MouseState>& mouse) const;
    void draw_picture(sf::RenderTarget& target);
    void draw_graph(sf::RenderTarget& target, const std::optional<MouseState>& mouse);
    void draw_grid(overlay::Sketch& sketch) const;
    void draw_new_tiles(overlay::Sketch& sketch) const;
    overlay::Sketch sketch_for(const LevelDocument& document) const;

    EditorState& state_;
    Camera camera_;  ///< For a document with no shift.
    Box clear_;
    // Each keeps alive the stage that the next member draws.
    LoadedDocumentPtr pictured_;
    std::optional<Scene> scene_;
    Tick scene_tick_ = 0;  ///< Of the world that it last heard of.
    LoadedDocumentPtr graphed_;
    std::optional<overlay::GraphLayer> graph_;
};

}  // namespace ledgehound::editor
