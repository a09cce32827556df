#pragma once

#include "view/editor/question.hpp"
#include "view/editor/viewport.hpp"

namespace ledgehound::editor {

/// What the editor leaves to whoever owns the file and the window.
struct EditorCallbacks {
    std::function<void()> create;
    std::function<void()> open;
    std::function<void()> order_pack;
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

    /// All that the menus and their keys do. They are listed in actions.cpp.
    std::vector<Action> actions();
    void show_menus(const std::vector<Action>& actions) const;
    void ask_archetype_name(const std::string& text);
    void show_status();
    void use_mouse();
    void back_out();
    void use_key(const sf::Event::KeyEvent& key, const std::vector<Action>& actions);

    EditorState& state_;
    EditorCallbacks callbacks_;
    QuestionBox question_;
    MouseState mouse_;  ///< Where the pointer last was on the viewport.
    bool over_viewport_ = false;
    bool panning_ = false;
    std::string message_;
    double message_seconds_ = 0;
    double baking_seconds_ = 0;
};

}  // namespace ledgehound::editor
