#pragma once

#include <deque>
#include <string>

#include "core/vec2.hpp"
#include "level/problem.hpp"

namespace ledgehound {

class Canvas;

/// Messages shown over any screen, one at a time, each for long enough to read.
class Notices {
public:
    /// What is said of a level's files is out of date once they have been read again.
    enum class Topic { Other, Level };

    void add(const std::string& message, Topic topic = Topic::Other);
    /// Drops those on this topic, showing or waiting.
    void withdraw(Topic topic);
    void update(double seconds);
    void draw(Canvas& canvas) const;

    /// Empty when there is none.
    std::string_view showing() const {
        return queue_.empty() ? std::string_view() : queue_.front().message;
    }

private:
    struct Notice {
        std::string message;
        Topic topic;
    };

    double seconds_left() const;

    std::deque<Notice> queue_;
    double age_ = 0;  ///< Of the one showing.
};

/// A problem's text, without its file's folder.
std::string brief(Problem problem);

/// A panel with the first few errors among `problems`, if there are any, hanging from `top`.
void draw_problems(Canvas& canvas, std::string_view heading, const Problems& problems, Vec2 top,
                   double width);

}  // namespace ledgehound
