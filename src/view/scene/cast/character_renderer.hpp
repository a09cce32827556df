#pragma once

#include <unordered_map>

#include "view/scene/cast/actor.hpp"
#include "view/scene/cast/character_lod.hpp"
#include "view/scene/cast/crowd_sprites.hpp"
#include "view/scene/moment.hpp"

namespace ledgehound {

/// Animates and paints the characters that are in view. It remembers only the animated ones.
class CharacterRenderer {
public:
    void notice(const Event& event, Tick now);
    /// What is left with the moment's painter belongs on top.
    void draw(sf::RenderTarget& target, const Moment& moment);
    /// Forgets what has not happened yet, now that time has gone back.
    void forget_after(Tick now);
    void clear() { actors_.clear(); }

private:
    void spread_out(const Moment& moment);
    std::optional<Colour> rim_of(const Character& character) const;
    void paint_one(const Moment& moment, const Character& character, const Mind* mind);

    std::unordered_map<int, Actor> actors_;
    bool surrounded_ = false;  ///< An enemy is close enough to the player to be confused with.
    CharacterLod lod_;
    CrowdSprites sprites_;
};

}  // namespace ledgehound
