#pragma once

#include <gmock/gmock.h>

#include <thread>

#include "app/fake_events.hpp"
#include "app/game_folder.hpp"
#include "app/screens/screens.hpp"

namespace ledgehound {

/// The screens, worked through events with no window.
class ShellTest : public testing::Test {
protected:
    using Key = sf::Keyboard;

    ShellTest() {
        folder.write_campaign();
        folder.use_as_home();
        shell.emplace(GameOptions{}, Campaign::load(folder / "levels"));
        shell->go(title_screen(*shell));
    }

    std::string screen() const { return shell->top().name(); }
    CampaignPtr shipped() const { return std::make_shared<const Campaign>(shell->campaign); }
    Record record(const std::string& level) const { return shell->saves.progress().of(level); }

    void send(const sf::Event& event) {
        shell->handle(event, {1280, 720});
        shell->update(kTickSeconds);
        wait_until([this] { return screen() != "loading"; });
    }
    /// For work on another thread. The limit only keeps a failure from hanging.
    void wait_until(const std::function<bool()>& done, double seconds_a_frame = 0) {
        for (int i = 0; i < 60'000 && !done(); ++i) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            shell->update(seconds_a_frame);
        }
        ASSERT_TRUE(done());
    }
    void wait_for_reload() {
        wait_until([this] { return shell->notices.showing() == "Reloaded"; }, kTickSeconds);
    }
    /// Of the first level, held up until `released`.
    void start_slow_load() {
        start_loading(*shell, {"Slow", [this](const OnProgress& progress) {
                                   const auto mark_end = [](auto* flag) { *flag = true; };
                                   const std::unique_ptr<std::atomic<bool>, decltype(mark_end)> end(
                                       &work_ended);
                                   for (; !released; std::this_thread::yield()) progress(0.5);
                                   return LoadedLevel::read(folder / "levels" / "first.json");
                               }});
        for (int i = 0; i < 3; ++i) shell->update(kTickSeconds);
        ASSERT_EQ(screen(), "loading");
    }
    void keys(std::initializer_list<Key::Key> codes) {
        for (const auto code : codes) {
            for (const bool down : {true, false}) send(fake::key(code, down));
        }
    }
    void push(unsigned number) {
        for (const bool down : {true, false}) send(fake::button(0, number, down));
    }
    void wait_for_results() {
        for (int i = 0; i < 20'000 && screen() != "results"; ++i) shell->update(kTickSeconds);
        ASSERT_EQ(screen(), "results");
    }
    void win_by_stick() {
        send(fake::tilt(0, sf::Joystick::X, 100));
        wait_for_results();
        send(fake::tilt(0, sf::Joystick::X, 0));
    }
    void play(const std::string& level) {
        start_level(*shell, {folder / "levels" / level});
        wait_until([this] { return screen() != "loading"; });
    }

    GameFolder folder;
    std::atomic<bool> released = false;
    std::atomic<bool> work_ended = false;
    std::optional<Shell> shell;
};

}  // namespace ledgehound
