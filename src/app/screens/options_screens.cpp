// The options, and the table of controls that opens from them.
#include <utility>

#include "app/screens/menu_screen.hpp"

namespace ledgehound {
namespace {

MenuItem difficulty_item(Difficulty& difficulty) {
    static constexpr std::array<const char*, kDifficultyNames.size()> kTitles{"Easy", "Normal",
                                                                              "Hard"};
    return {.label = "Difficulty",
            .cycle =
                [&difficulty](int way) {
                    constexpr int kCount = kTitles.size();
                    difficulty = static_cast<Difficulty>(
                        (static_cast<int>(difficulty) + kCount + way) % kCount);
                },
            .value = [&difficulty] { return kTitles[static_cast<std::size_t>(difficulty)]; },
            .help = "How fast guards react and strike, from the next level or restart."};
}

class OptionsScreen final : public MenuScreen {
public:
    explicit OptionsScreen(Shell& shell)
        : MenuScreen(shell, {{340, 126}, {940, 656}}, items(shell)) {}

    std::string name() const override { return "options"; }

    void draw(Canvas& canvas) override {
        canvas.dim(0.55);
        canvas.panel({{300, 28}, {980, 702}});
        canvas.heading("Options", {Canvas::kMiddle, 74}, 500);
        canvas.text(menu_.help(), {Canvas::kMiddle, 672}, {17, ink::kMuted, Align::Centre});
        draw_menu(canvas, "Back");
    }

private:
    static std::vector<MenuItem> items(Shell& shell) {
        Settings& settings = shell.saves.settings();
        const std::string no_bests = " Assisted runs set no best time or score.";
        return {
            {.label = "Controls…",
             .choose = [&shell] { shell.open(controls_screen(shell)); },
             .help = "Choose your own keys and gamepad buttons."},
            {.label = "Volume", .percent = &settings.master_volume},
            {.label = "Music", .percent = &settings.music_volume},
            {.label = "Effects", .percent = &settings.effects_volume},
            {.label = "Full screen",
             .flag = &settings.full_screen,
             .help = "Alt + Enter switches it at any time."},
            {.label = "Screen shake", .flag = &settings.screen_shake},
            {.label = "Ghost",
             .flag = &settings.ghost,
             .help = "Race your best run of each level."},
            {.label = "Pause in the background",
             .flag = &settings.pause_on_focus_loss,
             .help = "Pauses when you switch to another window."},
            difficulty_item(settings.difficulty),
            {.label = "Assist: game speed",
             .percent = &settings.game_speed,
             .least = Settings::kSlowestSpeed,
             .help = "Slows everything down." + no_bests},
            {.label = "Assist: invulnerable",
             .flag = &settings.invulnerable,
             .help = "Only pits and crushers kill." + no_bests},
            {.label = "Back", .choose = [&shell] { shell.close(); }},
        };
    }
};

/// A row for each control and a column for each slot, over a last row of two buttons.
class ControlsScreen final : public Screen {
public:
    explicit ControlsScreen(Shell& shell)
        : shell_(shell), bindings_(shell.saves.settings().bindings) {
        if (shell.input.device() == Device::Gamepad) column_ = Bindings::kKeySlots;
    }

    std::string name() const override { return "controls"; }

    void press(Source source) override {
        if (waiting_ > 0) return capture(source);
        if (row_ < kRows && (source == sf::Keyboard::Delete || source == Pad::X)) {
            bindings_.clear(place());
            shell_.audio.play(UiSound::Back);
        }
        Screen::press(source);
    }

    void command(Command command) override {
        if (command == Command::Back) {
            shell_.audio.play(UiSound::Back);
            if (std::exchange(waiting_, 0) == 0) shell_.close();
        } else if (waiting_ > 0) {
            return;
        } else if (command == Command::Confirm) {
            choose();
        } else {
            select((row_ + kRows + 1 + downward(command)) % (kRows + 1), column_ + across(command));
            if (row_ == kRows && across(command) != 0)
                column_ = across(command) > 0 ? kColumns - 1 : 0;
        }
    }

    void point(const Pointer& pointer) override {
        const bool click = pointer.kind == Pointer::Kind::Click;
        if (waiting_ > 0) {
            if (click) command(Command::Back);
            return;
        }
        for (int row = 0; row <= kRows; ++row) {
            for (int column = 0; column < kColumns; ++column) {
                if (!cell(row, column).contains(pointer.at)) continue;
                select(row, column);
                if (click) choose();
                return;
            }
        }
    }

    void update(double seconds) override { waiting_ = approach(waiting_, 0, seconds); }

    void draw(Canvas& canvas) override {
        canvas.dim(0.55);
        canvas.panel({{150, 30}, {1130, 666}});
        canvas.heading("Controls", {Canvas::kMiddle, 78}, 500);
        const TextStyle caption{17, ink::kGold, Align::Centre};
        canvas.text("Keyboard", {cell(0, 1).centre().x, 142}, caption);
        canvas.text("Gamepad", {cell(0, 3).joined(cell(0, 4)).centre().x, 142}, caption);
        canvas.highlight(cell(row_, column_));
        for (int row = 0; row < kRows; ++row) {
            canvas.text(kControlTitles[row], {195, cell(row, 0).centre().y}, {21});
            for (int column = 0; column < kColumns; ++column) draw_cell(canvas, row, column);
        }
        for (const int column : {0, kColumns - 1}) {
            const bool selected = cell(kRows, column) == cell(row_, column_);
            canvas.text(column == 0 ? "Restore defaults" : "Back", cell(kRows, column).centre(),
                        {21, selected ? ink::kNight : ink::kPaper, Align::Centre});
        }
        canvas.text(help(), {Canvas::kMiddle, 632}, {17, ink::kMuted, Align::Centre});
        const bool pad = shell_.input.device() == Device::Gamepad;
        const std::array<Prompt, 3> prompts{
            {{shell_.key_for(Command::Confirm), "Change"},
             {pad ? shell_.input.legend(Pad::X) : "Delete", "Clear"},
             {shell_.key_for(Command::Back), "Back"}}};
        if (waiting_ == 0) canvas.prompts(prompts);
    }

private:
    static constexpr int kRows = kControlNames.size();
    static constexpr int kColumns = Bindings::kSlots;
    static constexpr double kWaitSeconds = 5;

    static bool for_keys(int column) { return Bindings::device_of(column) == Device::Keyboard; }

    static Box cell(int row, int column) {
        if (row == kRows) return Box::around({for_keys(column) ? 500.0 : 780.0, 588}, {125, 18});
        return Box::around({400.0 + 150 * column + (for_keys(column) ? 0 : 20), 176.0 + 37 * row},
                           {71, 16});
    }

    Bindings::Place place() const {
        return {static_cast<Control>(row_), static_cast<std::size_t>(column_)};
    }

    void select(int row, int column) {
        const Box before = cell(row_, column_);
        row_ = row;
        column_ = std::clamp(column, 0, kColumns - 1);
        if (cell(row_, column_) != before) shell_.audio.play(UiSound::Move);
    }

    void choose() {
        shell_.audio.play(UiSound::Confirm);
        if (row_ < kRows) {
            waiting_ = kWaitSeconds;
        } else if (for_keys(column_)) {
            bindings_ = Bindings::defaults();
        } else {
            shell_.close();
        }
    }

    void capture(Source source) {
        if (pauses(source)) return command(Command::Back);
        const std::vector<Bindings::Place> before = bindings_.places_of(source);
        if (!bindings_.bind(place(), source)) return shell_.audio.play(UiSound::Denied);
        waiting_ = 0;
        shell_.input.flush();
        shell_.audio.play(UiSound::Confirm);
        for (const Bindings::Place old : before) {
            if (bindings_.does(source, old.control)) continue;
            const auto instead = bindings_.at(old);
            shell_.notices.add(std::string(kControlTitles[static_cast<int>(old.control)]) +
                               " has lost " + shell_.input.legend(source) +
                               (instead ? " and gained " + shell_.input.legend(*instead) : ""));
        }
    }

    std::string help() const {
        const bool shares = place().control == Control::Up || place().control == Control::Jump;
        if (waiting_ == 0 && shares) return "One key can both climb and jump.";
        if (waiting_ == 0) return "The keys for menus and for pausing never change.";
        return std::string(for_keys(column_) ? "Press a key for " : "Press a gamepad button for ") +
               std::string(kControlTitles[row_]) + ". Esc or " + shell_.input.legend(Pad::Start) +
               " cancels.";
    }

    void draw_cell(Canvas& canvas, int row, int column) const {
        const bool selected = row == row_ && column == column_;
        const Box box = cell(row, column);
        if (!selected) canvas.paint.rounded(box, 6, faded(ink::kPaper, 0.07));
        const auto source =
            bindings_.at({static_cast<Control>(row), static_cast<std::size_t>(column)});
        std::string text(source ? shell_.input.legend(*source) : "–");
        if (selected && waiting_ > 0)
            text = "Press… " + std::to_string(1 + static_cast<int>(waiting_));
        const Colour plain = faded(ink::kPaper, source ? 1 : 0.35);
        canvas.text(text, box.centre(), {18, selected ? ink::kNight : plain, Align::Centre});
    }

    Shell& shell_;
    Bindings& bindings_;
    int row_ = 0;
    int column_ = 0;
    double waiting_ = 0;  ///< Seconds left in which a press is taken for the selected slot.
};

}  // namespace

ScreenPtr options_screen(Shell& shell) {
    return std::make_unique<OptionsScreen>(shell);
}

ScreenPtr controls_screen(Shell& shell) {
    return std::make_unique<ControlsScreen>(shell);
}

}  // namespace ledgehound
