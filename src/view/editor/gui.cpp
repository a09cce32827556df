#include "view/editor/gui.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Context.hpp>
#include <SFML/Window/VideoMode.hpp>

#include "view/draw/painter.hpp"
#include "view/draw/text.hpp"
#include "view/editor/widgets.hpp"

namespace ledgehound::editor {
namespace {

using Key = sf::Keyboard;

constexpr double kFontPixels = 16;
/// The screen that those pixels are for.
constexpr Vec2 kUsualScreen{1920, 1080};

constexpr auto kEditingKeys = std::to_array<std::pair<int, Key::Key>>({
    {ImGuiKey_Tab, Key::Tab},
    {ImGuiKey_LeftArrow, Key::Left},
    {ImGuiKey_UpArrow, Key::Up},
    {ImGuiKey_RightArrow, Key::Right},
    {ImGuiKey_DownArrow, Key::Down},
    {ImGuiKey_Home, Key::Home},
    {ImGuiKey_End, Key::End},
    {ImGuiKey_Delete, Key::Delete},
    {ImGuiKey_Space, Key::Space},
    {ImGuiKey_Backspace, Key::Backspace},
    {ImGuiKey_Enter, Key::Enter},
    {ImGuiKey_Escape, Key::Escape},
    {ImGuiKey_A, Key::A},
    {ImGuiKey_C, Key::C},
    {ImGuiKey_V, Key::V},
    {ImGuiKey_X, Key::X},
    {ImGuiKey_Y, Key::Y},
    {ImGuiKey_Z, Key::Z},
});

bool types_a_letter(const sf::Event::KeyEvent& key) {
    return !key.control &&
           (key.code <= Key::Num9 || (key.code >= Key::LBracket && key.code <= Key::Space));
}

const char* read_clipboard(void* buffer) {
    const auto bytes = sf::Clipboard::getString().toUtf8();
    const std::string text = current_font().encode(std::string(bytes.begin(), bytes.end()));
    return static_cast<std::string*>(buffer)->assign(text).c_str();
}

void write_clipboard(void* /*buffer*/, const char* text) {
    const std::string bytes = current_font().decode(text);
    sf::Clipboard::setString(sf::String::fromUtf8(bytes.begin(), bytes.end()));
}

ImGuiStyle game_style() {
    ImGuiStyle style;
    style.WindowBorderSize = 0;
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    style.ScrollbarSize = 10;
    const auto tint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = to_imgui(colour);
    };
    const Colour field_colour = mix(ink::kPanel, ink::kMuted, 0.16);
    tint(ink::kPaper, {ImGuiCol_Text});
    tint(ink::kMuted, {ImGuiCol_TextDisabled});
    tint(ink::kPanel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
    tint(ink::kNight, {ImGuiCol_MenuBarBg});
    tint(faded(ink::kNight, 0.7), {ImGuiCol_ModalWindowDimBg});
    tint(field_colour,
         {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    tint(mix(field_colour, ink::kGold, 0.16),
         {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    tint(mix(field_colour, ink::kGold, 0.3),
         {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive});
    tint(faded(ink::kGold, 0.45),
         {ImGuiCol_Border, ImGuiCol_TextSelectedBg, ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram});
    tint(ink::kGold, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
    return style;
}

}  // namespace

Gui::~Gui() {
    if (!context_) return;
    // The window may have closed first. If not, SFML's drawing would not survive losing its
    // context.
    std::optional<sf::Context> stand_in;
    if (sf::Context::getActiveContextId() == 0) stand_in.emplace();
    ImGui::SetCurrentContext(context_);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext(context_);
}

void Gui::start() {
    const sf::VideoMode screen = sf::VideoMode::getDesktopMode();
    screen_scale_ = std::min(screen.width / kUsualScreen.x, screen.height / kUsualScreen.y);
    context_ = ImGui::CreateContext();
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = &font_;
    io.ClipboardUserData = &pasted_;
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = write_clipboard;
    io.ConfigDragClickToInputText = true;
    for (const auto& [meaning, key] : kEditingKeys) io.KeyMap[meaning] = key;
    ImGui_ImplOpenGL3_Init();
}

/// As large as the screen asks for, if the panels then fit the window.
void Gui::fit(Vec2 window) {
    const double fitting = interface_scale(window);
    const double scale = std::max(1.0, std::clamp(screen_scale_, 0.8 * fitting, fitting));
    font_.update(static_cast<int>(std::lround(kFontPixels * scale)));
    ImGui::GetStyle() = game_style();
    ImGui::GetStyle().ScaleAllSizes(scale);
}

void Gui::release_all() {
    sf::Event lost{};
    lost.type = sf::Event::LostFocus;
    events_ = {lost};
}

bool Gui::feed(const sf::Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.type) {
        case sf::Event::MouseMoved:
            io.MousePos = ImVec2(event.mouseMove.x, event.mouseMove.y);
            return true;
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
                io.MouseWheel += event.mouseWheelScroll.delta;
            }
            return true;
        case sf::Event::TextEntered:
            if (event.text.unicode != 0x7f) io.AddInputCharacter(font_.encode(event.text.unicode));
            return true;
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            io.MousePos = ImVec2(event.mouseButton.x, event.mouseButton.y);
            io.MouseDown[event.mouseButton.button] = event.type == sf::Event::MouseButtonPressed;
            return false;
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased:
            if (event.key.code == Key::Unknown) return true;
            io.KeysDown[event.key.code] = event.type == sf::Event::KeyPressed;
            // Except while typing, Tab plays. ImGui would also start typing in the first field.
            io.KeysDown[Key::Tab] &= io.WantTextInput;
            if (event.type == sf::Event::KeyReleased) return true;
            key_ = event.key;
            return io.WantTextInput && types_a_letter(event.key);
        case sf::Event::LostFocus:
            std::ranges::fill(io.KeysDown, false);
            std::ranges::fill(io.MouseDown, false);
            return false;
        default:
            return true;
    }
}

void Gui::take_events() {
    bool moved = false;
    std::vector<Key::Key> released;
    for (bool takes_more = true; takes_more && !events_.empty(); events_.pop_front()) {
        const sf::Event& event = events_.front();
        // A drag's last move needs a frame with the button down, and a key one with it up.
        if (event.type == sf::Event::MouseButtonReleased && moved) return;
        if (event.type == sf::Event::KeyPressed && std::ranges::count(released, event.key.code))
            return;
        // ImGui drops the text of a frame in which Ctrl is down, and takes it after other keys.
        const bool typed = !ImGui::GetIO().InputQueueCharacters.empty();
        if (event.type == sf::Event::KeyPressed && typed && !types_a_letter(event.key)) return;
        if (event.type == sf::Event::KeyReleased) released.push_back(event.key.code);
        moved = moved || event.type == sf::Event::MouseMoved;
        takes_more = feed(event);
    }
}

void Gui::begin(sf::RenderTarget& target, double seconds) {
    const Vec2 window = use_pixels(target);
    (void)target.setActive();
    if (!context_) start();
    ImGui::SetCurrentContext(context_);
    key_.reset();
    take_events();
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = io.KeysDown[Key::LControl] || io.KeysDown[Key::RControl];
    io.KeyShift = io.KeysDown[Key::LShift] || io.KeysDown[Key::RShift];
    io.DisplaySize = ImVec2(window.x, window.y);
    io.DeltaTime = std::max(seconds, 1e-4);
    ImGui_ImplOpenGL3_NewFrame();
    fit(window);
    ImGui::NewFrame();
}

void Gui::end(sf::RenderTarget& target) {
    ImGui::SetCurrentContext(context_);
    ImGui::Render();
    (void)target.setActive();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    target.resetGLStates();
}

}  // namespace ledgehound::editor
