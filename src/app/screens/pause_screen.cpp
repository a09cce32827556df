#include "app/screens/level_items.hpp"
#include "app/screens/menu_screen.hpp"

namespace ledgehound {
namespace {

/// Without those of moves that it lacks.
std::vector<Control> controls_of(const Archetype& player) {
    std::vector<Control> controls;
    for (std::size_t row = 0; row < kControlTitles.size(); ++row)
        controls.push_back(static_cast<Control>(row));
    if (player.movement.dash_speed == 0) std::erase(controls, Control::Dash);
    if (player.melee.reach == 0) std::erase(controls, Control::Attack);
    if (player.ranged.reach == 0) std::erase(controls, Control::Throw);
    if (player.pull.reach == 0) std::erase(controls, Control::Pull);
    return controls;
}

class PauseScreen final : public MenuScreen {
public:
    PauseScreen(Shell& shell, const LoadedLevel& level, std::function<void()> retry,
                std::function<void()> keep)
        : MenuScreen(shell, {{290, 270}, {630, 580}},
                     items(shell, level, std::move(retry), std::move(keep))),
          level_name_(level.card.name),
          controls_(
              controls_of(level.stage->role(level.stage->level().player.archetype).archetype)),
          editable_(!level.card.file.empty()) {}

    std::string name() const override { return "pause"; }

    /// The keys that it lists for the overlay and the editor work from here too.
    bool event(const sf::Event& event) override {
        if (event.type != sf::Event::KeyPressed || event.key.alt) return false;
        const bool edits = event.key.code == sf::Keyboard::Tab && tab_edits();
        if (!edits && event.key.code != sf::Keyboard::F1) return false;
        shell_.close();
        return shell_.top().event(event);
    }

    void press(Source source) override {
        if (pauses(source)) return command(Command::Back);
        MenuScreen::press(source);
    }

    void draw(Canvas& canvas) override {
        canvas.dim(0.55);
        canvas.panel({{250, 116}, {1030, 606}});
        canvas.heading("Paused", {460, 175}, 340);
        canvas.text(level_name_, {460, 235}, {18, ink::kMuted, Align::Centre}, 340);
        canvas.paint.line({680, 170}, {680, 550}, 1, faded(ink::kGold, 0.3));
        double y = 158;
        const auto list = [&](std::string_view what, std::string_view key) {
            canvas.text(what, {730, y}, {18, ink::kMuted});
            canvas.key_cap(key, {980, y}, {.size = 18, .align = Align::Right});
            y += 33;
        };
        for (const Control control : controls_)
            list(kControlTitles[static_cast<std::size_t>(control)], shell_.input.label(control));
        y += 10;
        list("What guards think", "F1");
        if (tab_edits()) list("Edit this level", "Tab");
        draw_menu(canvas, "Resume");
    }

private:
    bool tab_edits() const {
        return editable_ && !shell_.saves.settings().bindings.find(sf::Keyboard::Tab);
    }

    static std::vector<MenuItem> items(Shell& shell, const LoadedLevel& level,
                                       std::function<void()> retry, std::function<void()> keep) {
        std::vector<MenuItem> items{{"Resume", [&shell] { shell.close(); }}};
        if (retry) {
            items.push_back({"Last checkpoint", [&shell, retry = std::move(retry)] {
                                 shell.close();
                                 retry();
                             }});
        }
        items.push_back(
            restart_item(shell, level, level.recording ? "Watch again" : "Restart level"));
        items.push_back({"Options", [&shell] { shell.open(options_screen(shell)); }});
        items.push_back(keep_item(std::move(keep)));
        items.push_back(leave_item(shell, level));
        items.push_back(quit_item(shell));
        return items;
    }

    std::string level_name_;
    std::vector<Control> controls_;
    bool editable_;
};

}  // namespace

ScreenPtr pause_screen(Shell& shell, const LoadedLevel& level, std::function<void()> retry,
                       std::function<void()> keep) {
    return std::make_unique<PauseScreen>(shell, level, std::move(retry), std::move(keep));
}

}  // namespace ledgehound
