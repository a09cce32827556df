#pragma once

#include "view/scene/cast/animation_state.hpp"
#include "view/scene/cast/clinging.hpp"
#include "view/scene/cast/figure.hpp"
#include "view/scene/cast/moods.hpp"

namespace ledgehound {

/// What the view remembers of one animated character: its figure, and what has lately happened to
/// it.
struct Actor {
    static constexpr Tick kLongAgo = -1000;
    /// One that has not been painted for this long starts afresh.
    static constexpr double kForgetTicks = 60;
    static constexpr double kTakedownTicks = 22;

    /// `event` must be its own.
    void notice(const Event& event, Tick now);
    /// Forgets what has not happened yet, now that time has gone back.
    void forget_after(Tick now);
    /// Eases its figure toward what the character is doing. `mind` is null for the player.
    void animate(const Moment& moment, const Character& character, const Mind* mind);
    void note_mood(const Enemy& enemy, Tick now);

    Figure figure;
    double painted = kLongAgo;  ///< The tick at which it last was.
    double strides = 0;
    double slope = 0;   ///< Of the ground beneath it, as fall over run.
    double hidden = 0;  ///< How far others stand in front of it, from 0 to 1.
    double aside = 0;   ///< It is drawn this far from where it is, to clear them.
    Mood mood = Mood::Calm;
    Tick mood_since = kLongAgo;

    // For one that `crawls_flat`.
    CrawlPose crawl_pose;
    CrawlPose wanted_crawl_pose;
    int heading = 1;             ///< The way that it faces in that pose.
    std::optional<Vec2> anchor;  ///< Where it last hung from a ceiling, until it lands.
    double silk = 0;             ///< The opacity of its line to there.

    // When each last happened.
    Tick hurt = kLongAgo;
    Tick died = kLongAgo;
    bool taken_down = false;
    Tick landed = kLongAgo;
    double impact = 0;  ///< Of that landing, from 0 to 1.
    Tick flipped = kLongAgo;
    Tick pulled = kLongAgo;
    int puller = kPlayerId;
    Tick blocked = kLongAgo;
    Tick stabbed = kLongAgo;  ///< It made a takedown.
};

}  // namespace ledgehound
