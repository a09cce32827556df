#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace ledgehound {

/// Something wrong with a file, in words for the person who wrote it.
struct Problem {
    enum class Severity { Error, Warning };

    Severity severity = Severity::Error;
    std::string file;
    std::string place;  ///< "line 3, column 7", or a path such as "enemies[2].archetype".
    std::string message;
    int line = 0;  ///< Of the file, from 1. Zero if it has none.

    /// One line: "file: place: error: message (line 3)".
    std::string text() const;
};

using Problems = std::vector<Problem>;

/// Thrown for a file with errors. It carries all of them, and the warnings too.
class BadFile : public std::runtime_error {
public:
    explicit BadFile(Problems problems);
    const Problems& problems() const { return problems_; }

private:
    Problems problems_;
};

}  // namespace ledgehound
