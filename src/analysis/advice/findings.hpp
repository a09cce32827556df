#pragma once

#include "analysis/advice.hpp"

namespace ledgehound {

/// The advice on one level so far.
class Findings {
public:
    /// A level that is wrong throughout is not searched to the end.
    bool full() const { return all_.size() >= kMost; }
    void add(const std::string& place, const std::string& message, Vec2 at) {
        if (!full()) all_.push_back({place, message, at});
    }
    std::vector<Advice> take() { return std::move(all_); }

private:
    static constexpr std::size_t kMost = 200;

    std::vector<Advice> all_;
};

/// Such as "enemies[2].at".
inline std::string place_in(const std::string& list, std::size_t index,
                            const std::string& key = ".at") {
    return list + "[" + std::to_string(index) + "]" + key;
}

}  // namespace ledgehound
