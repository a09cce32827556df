#pragma once

#include <functional>
#include <vector>

#include "view/editor/gui.hpp"

namespace ledgehound::editor {

/// Stops all else until it is answered. Enter gives the first answer, and Escape the last.
struct Question {
    struct Answer {
        std::string label;
        std::function<void(const std::string& typed)> act;  ///< May be empty.
    };
    /// A line of a list. One with nothing to act on is a heading.
    struct Row {
        Answer click;
        std::vector<Answer> buttons;  ///< At its right. One with nothing to act on is greyed out.
        bool marked = false;
    };

    std::string text;
    std::vector<Answer> answers;
    std::optional<std::string> typed;  ///< What a field starts with, if there is to be one.
    std::vector<Row> rows;
};

/// An answer that needs no typed text.
inline Question::Answer answer(std::string label, const std::function<void()>& act) {
    return {std::move(label), [act](const std::string& /*typed*/) { act(); }};
}

/// Shows one question at a time.
class QuestionBox {
public:
    /// In place of any other. An answer may ask the next, which keeps the list's scrolling.
    void ask(Question question);
    bool open() const { return question_.has_value(); }
    /// For one frame. It acts on any answer.
    void show(const Gui& gui);

private:
    std::optional<Question> question_;
    int serial_ = 0;  ///< Gives each question a field of its own.
};

}  // namespace ledgehound::editor
