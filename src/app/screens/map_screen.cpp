// The maps of the campaign and of its remixes.
#include "app/screens/screens.hpp"
#include "app/screens/totals.hpp"
#include "view/draw/icons.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/level_map.hpp"

namespace ledgehound {
namespace {

MapStop stop_for(const LevelCard& card, bool open, Shell& shell) {
    const Progress& progress = shell.saves.progress();
    const Difficulty difficulty = shell.saves.settings().difficulty;
    const Record record = record_of(card, progress, difficulty);
    const Record earlier = progress.earlier(card.key(), card.fingerprint, difficulty);
    return {.name = card.name,
            .theme = card.theme,
            .open = open,
            .finished = record.finished,
            .best = record.ticks,
            .coins_found = record.coins,
            .coins = card.coins,
            .relics_found = record.relics,
            .relics = card.relics,
            .medals = medals_of(card, record),
            .reworked = earlier.finished && record == Record{.finished = true},
            .earlier_best = earlier.ticks};
}

std::vector<MapStop> campaign_stops(Shell& shell) {
    const std::size_t open = shell.campaign.levels_open(shell.saves.progress());
    std::vector<MapStop> stops;
    for (const LevelCard& card : shell.campaign.levels)
        stops.push_back(stop_for(card, stops.size() < open, shell));
    return stops;
}

std::vector<MapStop> remix_stops(Shell& shell) {
    const Campaign& campaign = shell.campaign;
    std::vector<MapStop> stops;
    for (std::size_t i = 0; i < campaign.remixes.size(); ++i) {
        MapStop& stop = stops.emplace_back(
            stop_for(campaign.remixes[i], campaign.remix_open(i, shell.saves.progress()), shell));
        stop.coins_needed = campaign.remix_needs[i].coins;
        stop.relics_needed = campaign.remix_needs[i].relics;
    }
    return stops;
}

class MapScreen final : public Screen {
public:
    MapScreen(Shell& shell, std::size_t selected, bool remixes)
        : shell_(shell),
          remixes_(remixes),
          map_(remixes ? remix_stops(shell) : campaign_stops(shell), selected) {}

    std::string name() const override {
        if (remixes_) return "remixes";
        return "map with " + std::to_string(shell_.campaign.levels_open(shell_.saves.progress())) +
               " open";
    }
    void shown() override { shell_.audio.play_music("title"); }

    void command(Command command) override {
        if (command == Command::Back) {
            shell_.audio.play(UiSound::Back);
            shell_.go(title_screen(shell_));
        } else if (command == Command::Confirm) {
            shell_.audio.play(map_.stop().open ? UiSound::Confirm : UiSound::Denied);
            const auto& cards = remixes_ ? shell_.campaign.remixes : shell_.campaign.levels;
            if (map_.stop().open) start_level(shell_, cards[map_.selected()]);
        } else {
            const int way = across(command) + downward(command);
            if (way > 0 || map_.selected() > 0) select(map_.selected() + way);
        }
    }

    /// Hovering selects nothing, as the map would scroll away from under the mouse.
    void point(const Pointer& pointer) override {
        const auto index = map_.stop_at(pointer.at);
        if (!index || pointer.kind != Pointer::Kind::Click) return;
        if (*index == map_.selected()) return command(Command::Confirm);
        select(*index);
    }

    void update(double seconds) override {
        map_.update(seconds);
        // One region's sky gives way to the next through a moment of darkness.
        const bool changing = sky_ != map_.stop().theme;
        dusk_ = approach(dusk_, changing ? 1 : 0, 6 * seconds);
        if (dusk_ == 1) sky_ = map_.stop().theme;
    }

    void draw_scenery(Canvas& canvas) override {
        draw_backdrop(canvas.target(), sky_, shell_.time());
        canvas.dim(0.1 + 0.9 * dusk_);
        map_.draw(canvas, shell_.time());
    }

    void draw(Canvas& canvas) override {
        canvas.heading(map_.stop().name, {Canvas::kMiddle, 52}, 900);
        const Difficulty difficulty = shell_.saves.settings().difficulty;
        if (remixes_) {
            draw_treasure(canvas);
        } else {
            draw_totals(canvas, shell_.campaign.totals(shell_.saves.progress(), difficulty),
                        difficulty, {Canvas::kMiddle, 118});
        }
        const std::array<Prompt, 2> prompts{
            {{shell_.key_for(Command::Confirm), "Play"}, {shell_.key_for(Command::Back), "Back"}}};
        canvas.prompts(std::span(prompts).last(map_.stop().open ? 2 : 1));
    }

private:
    void draw_treasure(Canvas& canvas) const {
        const Treasure found = shell_.campaign.treasure(shell_.saves.progress());
        const Within row(canvas.paint, Vec2{Canvas::kMiddle, 118});
        const TextStyle style{.size = 20, .outlined = true};
        canvas.text("You have found", {-170, 0}, style);
        paint_coin(canvas.paint, {20, 0}, 22);
        canvas.text(std::to_string(found.coins), {40, 0}, style);
        paint_relic(canvas.paint, {120, 0}, 26);
        canvas.text(std::to_string(found.relics), {140, 0}, style);
    }

    void select(std::size_t index) {
        const std::size_t before = map_.selected();
        map_.select(index);
        if (map_.selected() != before) shell_.audio.play(UiSound::Move);
    }

    Shell& shell_;
    bool remixes_;
    LevelMap map_;
    std::string sky_ = map_.stop().theme;
    double dusk_ = 0;
};

}  // namespace

ScreenPtr map_screen(Shell& shell, std::size_t selected) {
    return std::make_unique<MapScreen>(shell, selected, false);
}

ScreenPtr remixes_screen(Shell& shell, std::size_t selected) {
    return std::make_unique<MapScreen>(shell, selected, true);
}

}  // namespace ledgehound
