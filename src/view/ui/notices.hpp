#pragma once

#include <deque>
#include <string>

namespace ledgehound {

class Canvas;

/// Messages shown over any screen, one at a time, each for long enough to read.
class Notices {
public:
    void add(const std::string& message);
    void update(double seconds);
    void draw(Canvas& canvas) const;

    /// Empty when there is none.
    std::string_view showing() const {
        return queue_.empty() ? std::string_view() : queue_.front();
    }

private:
    double seconds_left() const;

    std::deque<std::string> queue_;
    double age_ = 0;  ///< Of the one showing.
};

}  // namespace ledgehound
