#pragma once

#include <cstddef>

/// What a file may hold. docs/format.md states the same figures.
namespace ledgehound::limits {

inline constexpr int kFormatVersion = 1;
inline constexpr std::size_t kFileBytes = std::size_t{64} << 20;
inline constexpr int kNesting = 64;
/// Of a list in any file. The longest that has a use is of a recording's ticks.
inline constexpr std::size_t kLongestList = 10'000'000;
inline constexpr double kCoordinate = 50'000;
inline constexpr double kSmallestSide = 0.001;  ///< Of a rectangle.
inline constexpr std::size_t kTiles = 4'000'000;
inline constexpr std::size_t kPieces = 100'000;
inline constexpr std::size_t kCorners = 4'096;
inline constexpr std::size_t kEnemies = 20'000;
inline constexpr std::size_t kArchetypes = 1'000;
inline constexpr std::size_t kListItems = 100'000;  ///< Of any other list in a level.
/// Shown of each severity. A file that is wrong throughout would otherwise fill the terminal.
inline constexpr std::size_t kProblems = 100;
inline constexpr std::size_t kShownName = 255;  ///< Bytes of a key or a name in a message.
inline constexpr double kSeconds = 3'600;
inline constexpr int kTicks = 1'000'000'000;
inline constexpr int kChaseTicks = 10'000'000;  ///< A chase's whole path is kept.

}  // namespace ledgehound::limits
