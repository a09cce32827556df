#include "core/buttons.hpp"

namespace ledgehound {

std::vector<std::string_view> Buttons::names() const {
    std::vector<std::string_view> held;
    for (std::size_t i = 0; i < kButtonNames.size(); ++i) {
        if (has(static_cast<Button>(i))) held.push_back(kButtonNames[i]);
    }
    return held;
}

void append(Inputs& inputs, Buttons buttons) {
    if (inputs.empty() || inputs.back().buttons != buttons) inputs.push_back({0, buttons});
    ++inputs.back().ticks;
}

Tick duration(const Inputs& inputs) {
    Tick total = 0;
    for (const Hold& hold : inputs) total += hold.ticks;
    return total;
}

Buttons Playback::next() {
    while (hold_ < inputs_.size() && played_ >= inputs_[hold_].ticks) {
        ++hold_;
        played_ = 0;
    }
    if (hold_ == inputs_.size()) return {};
    ++played_;
    return inputs_[hold_].buttons;
}

}  // namespace ledgehound
