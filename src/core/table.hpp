#pragma once

#include <array>
#include <cstddef>

// For tables that have one row for each value of an enum, which the row holds as `kind`.
namespace ledgehound {

/// Whether the enum's values index `rows`.
template <typename Rows>
constexpr bool in_enum_order(const Rows& rows) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (static_cast<std::size_t>(rows[i].kind) != i) return false;
    }
    return true;
}

/// One member of every row.
template <typename Row, std::size_t kCount, typename Cell>
constexpr std::array<Cell, kCount> column_of(const std::array<Row, kCount>& rows,
                                             Cell Row::*member) {
    std::array<Cell, kCount> cells{};
    for (std::size_t i = 0; i < kCount; ++i) cells[i] = rows[i].*member;
    return cells;
}

}  // namespace ledgehound
