#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/box.hpp"
#include "view/audio/audio.hpp"
#include "view/ui/command.hpp"

namespace ledgehound {

class Canvas;

/// A button, a switch, a slider or a selector, according to which of `choose`, `flag`, `percent`
/// and `cycle` is set.
struct MenuItem {
    std::string label;
    std::function<void()> choose;
    bool* flag = nullptr;
    int* percent = nullptr;
    int least = 0;  ///< Of `percent`.
    std::function<void(int way)> cycle;
    std::function<std::string()> value;  ///< What `cycle` has come to.
    std::string help;
};

/// A column of items, which scrolls if its area is too short for them all.
class Menu {
public:
    static constexpr double kRow = 44;
    static constexpr int kStep = 10;  ///< Of a slider.

    /// Labels go at the left if any item has a value to show, else in the centre.
    Menu(const Box& area, std::vector<MenuItem> items);

    /// Each returns the sound to make, if any. `Command::Back` is left to the caller.
    std::optional<UiSound> command(Command command);
    std::optional<UiSound> point(const Pointer& pointer);

    void select(std::size_t index);
    std::size_t size() const { return items_.size(); }
    std::size_t selected() const { return selected_; }
    const std::string& help() const { return items_[selected_].help; }
    /// Where an item is now. One that is scrolled away lies outside the area.
    Box row(std::size_t index) const;

    void draw(Canvas& canvas) const;

private:
    std::size_t rows_shown() const;
    Box track(std::size_t index) const;
    std::optional<UiSound> slide_to(int percent);
    void draw_item(Canvas& canvas, std::size_t index) const;

    Box area_;
    std::vector<MenuItem> items_;
    bool has_values_;
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
    bool sliding_ = false;  ///< The last click was on a slider.
};

}  // namespace ledgehound
