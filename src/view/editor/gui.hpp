#pragma once

#include <SFML/Window/Event.hpp>

#include <deque>
#include <optional>
#include <string>

#include "core/vec2.hpp"
#include "view/editor/gui_font.hpp"

struct ImGuiContext;

namespace sf {
class RenderTarget;
}

namespace ledgehound::editor {

/// Dear ImGui in an SFML window, in the game's font and colours.
class Gui {
public:
    Gui() = default;
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void queue(const sf::Event& event) { events_.push_back(event); }
    /// Forgets what is held, for when the releases will go elsewhere.
    void release_all();

    /// ImGui samples its input, so each frame takes in at most one press or click. A click or a
    /// burst of typing that is quicker than a frame is then never lost.
    void begin(sf::RenderTarget& target, double seconds);
    void end(sf::RenderTarget& target);
    /// The key pressed in this frame.
    const std::optional<sf::Event::KeyEvent>& key() const { return key_; }

private:
    void start();
    void fit(Vec2 window);
    void take_events();
    /// False once the frame has had its fill.
    bool feed(const sf::Event& event);

    ImGuiContext* context_ = nullptr;
    GuiFont font_;
    double screen_scale_ = 1;
    std::string pasted_;
    std::deque<sf::Event> events_;
    std::optional<sf::Event::KeyEvent> key_;
};

}  // namespace ledgehound::editor
