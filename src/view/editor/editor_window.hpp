#pragma once

#include "view/editor/question.hpp"
#include "view/editor/viewport.hpp"

namespace ledgehound::editor {

/// What the editor leaves to whoever owns the file and the window.
struct EditorCallbacks {
    std::function<void()> save;
    std::function<void()> save_as;
    std::function<void()> close;
    std::function<void()> quit;
    std::function<void(std::optional<Vec2> from)> play;
};

/// The editor's window: menus and panels around the viewport, and the mouse and keys for all of it.
class EditorWindow {
public:
    EditorWindow(EditorState& state, EditorCallbacks callbacks);

    /// Takes in the events given to `gui`, acts on them, and draws.
    void frame(sf::RenderTarget& target, double seconds);
    void ask(Question question);
    /// Shows it in the status bar for a while.
    void tell(std::string message);

    Gui gui;
    Viewport viewport;
    std::string title;

private:
    struct Action {
        std::string_view menu;
        std::string name;
        std::string_view shortcut;  ///< Such as "Ctrl+S". It is both shown and obeyed.
        std::function<void()> run;
        bool enabled = true;
        bool ticked = false;
    };

    std::vector<Action> actions();
    void show_menus(const std::vector<Action>& actions) const;
    void ask_archetype_name(const std::string& text);
    void show_tools();
    void show_tool_options();
    void show_inspector();
    void show_status();
    void show_question();
    void use_mouse();
    void use_key(const sf::Event::KeyEvent& key, const std::vector<Action>& actions);

    EditorState& state_;
    EditorCallbacks callbacks_;
    std::optional<Question> question_;
    int questions_ = 0;  ///< So far.
    MouseState mouse_;   ///< Where the pointer last was on the viewport.
    bool over_viewport_ = false;
    bool panning_ = false;
    std::string message_;
    double message_seconds_ = 0;
    double baking_seconds_ = 0;
};

}  // namespace ledgehound::editor
