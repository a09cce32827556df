#pragma once

#include <unordered_map>

#include "view/scene/cast/character_lod.hpp"
#include "view/scene/cast/clinging.hpp"
#include "view/scene/cast/crowd_sprites.hpp"
#include "view/scene/cast/figure.hpp"
#include "view/scene/cast/moods.hpp"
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
    static constexpr Tick kLongAgo = -1000;

    struct Actor {
        Figure figure;
        double painted = kLongAgo;  ///< The tick at which it last was.
        double strides = 0;
        double slope = 0;  ///< Of the ground beneath it, as fall over run.
        Perch perch;       ///< For one that `crawls_flat`,
        int heading = 1;   ///< and the way that it faces there.
        Perch wanted_perch;
        std::optional<Vec2> anchor;  ///< Where it last hung from a ceiling, until it lands.
        double silk = 0;             ///< The opacity of its line to there.
        Tick hurt = kLongAgo;
        Tick died = kLongAgo;
        Tick landed = kLongAgo;
        Tick flipped = kLongAgo;
        Tick pulled = kLongAgo;
        Tick blocked = kLongAgo;
        Tick stabbed = kLongAgo;  ///< It made a takedown.
        bool taken_down = false;
        Mood mood = Mood::Calm;
        Tick mood_since = kLongAgo;
        double hidden = 0;  ///< How far others stand in front of it, from 0 to 1.
        double aside = 0;   ///< It is drawn this far from where it is, to clear them.
        int puller = kPlayerId;
        double impact = 0;  ///< Of its landing, from 0 to 1.
    };

    static Posture wanted_posture(const Moment& moment, const Character& character,
                                  const Mind* mind, const Actor& actor);
    static std::optional<AnimationState> reaction(const Moment& moment, const Character& character,
                                                  const Mind* mind, const Actor& actor);
    static void note_mood(const Enemy& enemy, Actor& actor, Tick now);
    void spread_out(const Moment& moment);
    std::optional<Colour> rim_of(const Character& character) const;
    static void cling(const Moment& moment, const Character& character, Actor& actor, double ticks);
    Actor& animate(const Moment& moment, const Character& character, const Mind* mind);
    void paint_one(const Moment& moment, const Character& character, const Mind* mind);

    std::unordered_map<int, Actor> actors_;
    bool beset_ = false;  ///< An enemy is close enough to the player to be confused with.
    CharacterLod lod_;
    CrowdSprites sprites_;
};

}  // namespace ledgehound
