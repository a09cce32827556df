#pragma once

#include "app/screens/screens.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/menu.hpp"

namespace ledgehound {

/// A screen that is worked through one menu.
class MenuScreen : public Screen {
public:
    void command(Command command) override {
        if (command != Command::Back) return sound(menu_.command(command));
        sound(UiSound::Back);
        back();
    }
    void point(const Pointer& pointer) override { sound(menu_.point(pointer)); }

protected:
    MenuScreen(Shell& shell, const Box& area, std::vector<MenuItem> items)
        : shell_(shell), menu_(area, std::move(items)) {}

    virtual void back() { shell_.close(); }

    /// With the keys that work it. `going_back` says what `back` does, unless it is empty.
    void draw_menu(Canvas& canvas, std::string_view going_back) const {
        menu_.draw(canvas);
        const std::array<Prompt, 2> prompts{{{shell_.key_for(Command::Confirm), "Choose"},
                                             {shell_.key_for(Command::Back), going_back}}};
        canvas.prompts(std::span(prompts).first(going_back.empty() ? 1 : 2));
    }

    Shell& shell_;
    Menu menu_;

private:
    void sound(std::optional<UiSound> made) {
        if (made) shell_.audio.play(*made);
    }
};

}  // namespace ledgehound
