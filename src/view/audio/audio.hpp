#pragma once

#include <memory>
#include <string_view>

namespace ledgehound {

class World;

enum class UiSound { Move, Confirm, Back, Denied };

/// All of the game's sound. Make one, and call it from one thread. With no sound device, or with
/// a faulty source file, it logs one line and the game plays on.
class Audio {
public:
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Each from 0 to 1.
    void set_volumes(double master, double music, double effects);

    /// Cross-fades to a theme's music, or to "title" or "ending". An empty or unknown name gets
    /// "ramparts". Asking for what is already playing does nothing.
    void play_music(std::string_view name);

    /// Call after every `World::step` that the player should hear. Plays the tick's events and
    /// footsteps, and tightens the music while the player is hunted.
    void after_tick(const World& world);
    /// Only the music follows.
    void after_step_back(const World& world);

    /// Muffles and calms the music. Effects ring out, and menu sounds still play.
    void set_paused(bool paused);

    void play(UiSound sound);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ledgehound
