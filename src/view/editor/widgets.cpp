#include "view/editor/widgets.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "view/editor/gui_font.hpp"

namespace ledgehound::editor {

ImVec4 to_imgui(Colour colour) {
    return ImColor(colour.r, colour.g, colour.b, colour.a);
}

void panel(const char* name, const Box& box, const std::function<void()>& fill, int flags) {
    ImGui::SetNextWindowPos(ImVec2(box.min.x, box.min.y));
    ImGui::SetNextWindowSize(ImVec2(box.size().x, box.size().y));
    ImGui::Begin(
        name, nullptr,
        flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    fill();
    ImGui::End();
}

void show_text_at_right(std::string_view text, Colour colour) {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x -
                    ImGui::CalcTextSize(text.data(), text.data() + text.size()).x);
    show_text(text, colour);
}

void show_text(std::string_view text, Colour colour) {
    const std::string shown = current_font().encode(text);
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(colour));
    ImGui::TextUnformatted(shown.data(), shown.data() + shown.size());
    ImGui::PopStyleColor();
}

void heading(std::string_view text) {
    ImGui::Spacing();
    show_text(text, ink::kGold);
    ImGui::Separator();
}

bool pick_row(std::string_view text, bool chosen, Colour colour) {
    const char* const end = text.data() + text.size();
    const ImVec2 corner = ImGui::GetCursorPos();
    const float room = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(static_cast<int>(corner.y));
    const bool picked = ImGui::Selectable(
        "##row", chosen, 0, {0, ImGui::CalcTextSize(text.data(), end, false, room).y});
    ImGui::PopID();
    ImGui::SetCursorPos(corner);
    ImGui::PushTextWrapPos(corner.x + room);
    show_text(text, colour);
    ImGui::PopTextWrapPos();
    return picked;
}

bool text_field(const std::string& id, std::string& text) {
    std::string shown = current_font().encode(text);
    const bool changed = ImGui::InputText(id.c_str(), &shown);
    if (changed) text = current_font().decode(shown);
    return changed;
}

std::string field(std::string_view label) {
    ImGui::AlignTextToFramePadding();
    show_text(label, ink::kMuted);
    ImGui::SameLine(std::max(
        ImGui::GetWindowContentRegionMax().x * 0.42F,
        ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + ImGui::GetStyle().ItemSpacing.x));
    ImGui::SetNextItemWidth(-1);
    return "##" + std::string(label);
}

std::optional<std::string> choose(std::string_view label, std::string_view current,
                                  std::span<const std::string> names) {
    std::optional<std::string> chosen;
    if (ImGui::BeginCombo(field(label).c_str(), current_font().encode(current).c_str(),
                          ImGuiComboFlags_HeightLarge)) {
        for (const std::string& name : names) {
            if (pick_row(name, name == current)) chosen = name;
        }
        ImGui::EndCombo();
    }
    return chosen;
}

}  // namespace ledgehound::editor
