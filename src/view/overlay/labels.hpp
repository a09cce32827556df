#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/box.hpp"
#include "view/draw/text.hpp"

namespace ledgehound::overlay {

/// Who gets a crowded place, first to last. It also sets how loud a label is.
enum class Rank { Answer, State, Route, Focus, Faint };

struct Label {
    std::string text;
    Vec2 anchor;  ///< Pixels. It goes just above, if there is room.
    Colour colour;
    Rank rank = Rank::Focus;
    bool filled = false;  ///< Dark on its colour, instead of the reverse.
    bool beside = false;  ///< To the right of its anchor, as for a steep line.
    std::string note;     ///< A plain line on top.
};

/// Text that never overlaps: a label moves aside for those of higher rank, or is left out.
class Labels {
public:
    /// `unit` is the size in pixels of one pixel of a 1280 by 720 window.
    Labels(Vec2 window, double unit) : window_{{}, window}, unit_(unit) {}

    void add(Label label);
    /// Keeps labels off `box`.
    void reserve(const Box& box) { taken_.push_back(box); }
    /// Takes the best free place for a label of this size, if there is one.
    std::optional<Box> place(Vec2 anchor, Vec2 size, Rank rank);
    void draw(sf::RenderTarget& target);

private:
    void draw(sf::RenderTarget& target, const Label& label);

    Box window_;
    double unit_;
    std::vector<Label> labels_;
    std::vector<Box> taken_;
};

}  // namespace ledgehound::overlay
