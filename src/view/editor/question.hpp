#pragma once

#include <vector>

#include "view/editor/gui.hpp"

namespace ledgehound::editor {

/// Stops all else until it is answered. Enter gives the first answer, and Escape the last.
struct Question {
    struct Answer {
        std::string label;
        std::function<void(const std::string& typed)> act;  ///< May be empty.
    };

    std::string text;
    std::vector<Answer> answers;
    std::optional<std::string> typed;  ///< What a field starts with, if there is to be one.
};

/// Shows the question for a frame, and returns the answer if one is given. `serial` differs for
/// each question, which gives it a field of its own.
std::optional<Question::Answer> show_modal(Question& question, int serial, const Gui& gui);

}  // namespace ledgehound::editor
