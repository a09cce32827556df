#include "view/editor/question.hpp"

#include <imgui.h>

#include <utility>

#include "view/editor/widgets.hpp"

namespace ledgehound::editor {
namespace {

using Given = std::optional<Question::Answer>;

float buttons_width(const std::vector<Question::Answer>& buttons) {
    const ImGuiStyle& style = ImGui::GetStyle();
    float width = 0;
    for (const Question::Answer& button : buttons) {
        width += ImGui::CalcTextSize(button.label.c_str()).x + 2 * style.FramePadding.x +
                 style.ItemSpacing.x;
    }
    return width;
}

void show_row(const Question::Row& row, Given& given) {
    if (!row.click.act) return heading(row.click.label);
    const ImVec2 corner = ImGui::GetCursorPos();
    const float room = ImGui::GetContentRegionAvail().x - buttons_width(row.buttons);
    if (ImGui::Selectable("##row", row.marked, ImGuiSelectableFlags_DontClosePopups,
                          {room, ImGui::GetTextLineHeight()})) {
        given = row.click;
    }
    for (const Question::Answer& button : row.buttons) {
        ImGui::SameLine();
        ImGui::BeginDisabled(!button.act);
        if (ImGui::SmallButton(button.label.c_str())) given = button;
        ImGui::EndDisabled();
    }
    ImGui::SetCursorPos(corner);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::PushClipRect(at, {at.x + room, at.y + ImGui::GetFrameHeight()}, true);
    show_text(row.click.label);
    ImGui::PopClipRect();
}

void show_rows(const std::vector<Question::Row>& rows, Given& given) {
    constexpr float kLines = 14;
    const float height =
        std::min(kLines * ImGui::GetTextLineHeightWithSpacing(), ImGui::GetIO().DisplaySize.y / 2);
    ImGui::BeginChild("rows", {0, height}, true);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        show_row(rows[i], given);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace

void QuestionBox::ask(Question question) {
    question_ = std::move(question);
    ++serial_;
}

void QuestionBox::show(const Gui& gui) {
    constexpr const char* kName = "question";
    if (!question_) return;
    Question& question = *question_;
    if (!ImGui::IsPopupOpen(kName)) ImGui::OpenPopup(kName);
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5, 0.5});
    ImGui::SetNextWindowSize({ImGui::GetFontSize() * 32, 0});
    if (!ImGui::BeginPopupModal(kName, nullptr, ImGuiWindowFlags_NoDecoration)) return;
    ImGui::PushTextWrapPos();
    show_text(question.text);
    ImGui::PopTextWrapPos();
    Given given;
    if (!question.rows.empty()) show_rows(question.rows, given);
    if (question.typed) {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        text_field("##" + std::to_string(serial_), *question.typed);
    }
    ImGui::Spacing();
    const auto& answers = question.answers;
    const sf::Keyboard::Key key = gui.key() ? gui.key()->code : sf::Keyboard::Unknown;
    if (key == sf::Keyboard::Enter) given = answers.front();
    if (key == sf::Keyboard::Escape) given = answers.back();
    for (const Question::Answer& answer : answers) {
        if (ImGui::Button(answer.label.c_str())) given = answer;
        ImGui::SameLine();
    }
    if (given) {
        const std::string typed = question.typed.value_or("");
        question_.reset();
        if (given->act) given->act(typed);
        if (!question_) ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace ledgehound::editor
