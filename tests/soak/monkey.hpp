#pragma once

#include "replay/timeline.hpp"

namespace ledgehound::soak {

/// Plays at random, but gets about: it follows routes to levers, lifts and enemies, mashes buttons,
/// and rests for long enough to show whether a chaser can reach it.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {}

    TickInput choose(const Timeline& timeline);

private:
    enum class Mood { Travel, Mash, Rest };

    void change_mood(const World& world);
    Buttons travel(const World& world);
    Buttons mash();

    Random random_;
    Mood mood_ = Mood::Travel;
    Tick left_ = 0;
    bool invulnerable_ = false;
    Vec2 destination_;
    Navigator navigator_;
    Buttons held_;
};

/// Somewhere worth going to, or starting from.
Vec2 choose_place(const World& world, Random& random);

}  // namespace ledgehound::soak
