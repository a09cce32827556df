#include "view/editor/question.hpp"

#include <imgui.h>

namespace ledgehound::editor {

std::optional<Question::Answer> show_modal(Question& question, int serial, const Gui& gui) {
    constexpr const char* kName = "question";
    if (!ImGui::IsPopupOpen(kName)) ImGui::OpenPopup(kName);
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5, 0.5});
    ImGui::SetNextWindowSize({ImGui::GetFontSize() * 32, 0});
    if (!ImGui::BeginPopupModal(kName, nullptr, ImGuiWindowFlags_NoDecoration)) return {};
    ImGui::PushTextWrapPos();
    say(question.text);
    ImGui::PopTextWrapPos();
    if (question.typed) {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        text_field("##" + std::to_string(serial), *question.typed);
    }
    ImGui::Spacing();
    const auto& answers = question.answers;
    const sf::Keyboard::Key key = gui.key() ? gui.key()->code : sf::Keyboard::Unknown;
    std::optional<Question::Answer> given;
    if (key == sf::Keyboard::Enter) given = answers.front();
    if (key == sf::Keyboard::Escape) given = answers.back();
    for (const Question::Answer& answer : answers) {
        if (ImGui::Button(answer.label.c_str())) given = answer;
        ImGui::SameLine();
    }
    if (given) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return given;
}

}  // namespace ledgehound::editor
