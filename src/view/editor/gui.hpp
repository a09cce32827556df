#pragma once

#include <SFML/Window/Event.hpp>

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/vec2.hpp"
#include "view/draw/colour.hpp"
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

// Widgets that show any text as it is: ImGui's own would read % and ## in it, and lack glyphs.
void say(std::string_view text, Colour colour = ink::kPaper);
void heading(std::string_view text);
bool pick_row(std::string_view text, bool chosen, Colour colour = ink::kPaper);
/// Returns whether the text has changed.
bool text_field(const std::string& id, std::string& text);
/// Starts a row of a form, and returns the id for the widget that fills the rest of it.
std::string field(std::string_view label);
/// A form's row with a drop-down list. Returns what was just chosen.
std::optional<std::string> choose(std::string_view label, std::string_view current,
                                  std::span<const std::string> names);

}  // namespace ledgehound::editor
