#pragma once

#include <array>
#include <cstdio>
#include <string>

#include "core/ticks.hpp"

namespace ledgehound {

/// Minutes, seconds and hundredths: "1:07.25".
inline std::string time_text(Tick ticks) {
    const int seconds = ticks / kTicksPerSecond;
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%d:%02d.%02d", seconds / 60, seconds % 60,
                  ticks % kTicksPerSecond * 100 / kTicksPerSecond);
    return text.data();
}

/// "3 / 12".
inline std::string out_of(int found, int all) {
    return std::to_string(found) + " / " + std::to_string(all);
}

}  // namespace ledgehound
