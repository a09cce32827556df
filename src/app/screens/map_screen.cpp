// The maps of a campaign and of its remixes.
#include "app/screens/screens.hpp"
#include "app/screens/totals.hpp"
#include "core/log.hpp"
#include "view/draw/icons.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/level_map.hpp"

namespace ledgehound {
namespace {

MapStop stop_for(const LevelCard& card, bool open, const Progress& progress,
                 Difficulty difficulty) {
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

LevelMap map_of(const Campaign& campaign, bool remixes, std::size_t selected, Shell& shell) {
    const Progress& progress = shell.saves.progress(campaign.save_folder);
    const Difficulty difficulty = shell.saves.settings().difficulty;
    std::vector<MapStop> stops;
    if (remixes) {
        for (std::size_t i = 0; i < campaign.remixes.size(); ++i) {
            MapStop& stop = stops.emplace_back(stop_for(
                campaign.remixes[i], campaign.remix_open(i, progress), progress, difficulty));
            stop.coins_needed = campaign.remix_needs[i].coins;
            stop.relics_needed = campaign.remix_needs[i].relics;
        }
    } else {
        const std::size_t open = campaign.levels_open(progress);
        for (const LevelCard& card : campaign.levels)
            stops.push_back(stop_for(card, stops.size() < open, progress, difficulty));
    }
    return {std::move(stops), selected, campaign.assets};
}

class MapScreen final : public Screen {
public:
    MapScreen(Shell& shell, CampaignPtr campaign, std::size_t selected, bool remixes)
        : shell_(shell),
          campaign_(std::move(campaign)),
          remixes_(remixes),
          map_(map_of(*campaign_, remixes, selected, shell)) {}

    std::string name() const override {
        if (remixes_) return "remixes";
        return "map with " + std::to_string(campaign_->levels_open(progress())) + " open";
    }
    void shown() override { shell_.audio.play_music("title"); }

    void command(Command command) override {
        if (command == Command::Back) {
            shell_.audio.play(UiSound::Back);
            shell_.go(pack_menu_screen(shell_, campaign_));
        } else if (command == Command::Confirm) {
            shell_.audio.play(map_.stop().open ? UiSound::Confirm : UiSound::Denied);
            const auto& cards = remixes_ ? campaign_->remixes : campaign_->levels;
            if (map_.stop().open) start_level(shell_, cards[map_.selected()], campaign_);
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
        if (watch_.changed(seconds)) reload();
        map_.update(seconds);
        // One region's sky gives way to the next through a moment of darkness.
        const bool changing = sky_ != map_.stop().theme;
        dusk_ = approach(dusk_, changing ? 1 : 0, 6 * seconds);
        if (dusk_ == 1) sky_ = map_.stop().theme;
    }

    void draw_scenery(Canvas& canvas) override {
        draw_backdrop(canvas.target(), sky_, shell_.time(), campaign_->assets);
        canvas.dim(0.1 + 0.9 * dusk_);
        map_.draw(canvas, shell_.time());
    }

    void draw(Canvas& canvas) override {
        canvas.heading(map_.stop().name, {Canvas::kMiddle, 52}, 900);
        const Difficulty difficulty = shell_.saves.settings().difficulty;
        if (remixes_) {
            draw_treasure(canvas);
        } else {
            draw_totals(canvas, campaign_->totals(progress(), difficulty), difficulty,
                        {Canvas::kMiddle, 118});
        }
        draw_credit(canvas);
        draw_problems(canvas, "Not reloaded. This is still the last good version.", faults_,
                      {Canvas::kMiddle, 170}, 900);
        const std::array<Prompt, 2> prompts{
            {{shell_.key_for(Command::Confirm), "Play"}, {shell_.key_for(Command::Back), "Back"}}};
        canvas.prompts(std::span(prompts).last(map_.stop().open ? 2 : 1));
    }

private:
    const Progress& progress() const { return shell_.saves.progress(campaign_->save_folder); }

    void reload() {
        try {
            campaign_ = open_campaign(campaign_->folder, shell_.campaign);
        } catch (const BadFile& bad) {
            faults_ = bad.problems();
            return log::warn(bad.what());
        }
        faults_.clear();
        watch_ = campaign_->watch;
        remixes_ = remixes_ && !campaign_->remixes.empty();
        map_ = map_of(*campaign_, remixes_, map_.selected(), shell_);
        log::info("reloaded " + campaign_->folder.string());
    }

    void draw_credit(Canvas& canvas) const {
        constexpr double kRoom = 280;
        const Vec2 corner{canvas.window().min.x + 24, canvas.window().max.y - 28};
        const bool signed_by = !campaign_->author.empty();
        canvas.text(campaign_->name, corner - Vec2{0, signed_by ? 24.0 : 0.0},
                    {24, ink::kPaper, Align::Left, Face::Display, true}, kRoom);
        if (!signed_by) return;
        canvas.text("by " + campaign_->author, corner + Vec2{0, 4},
                    {16, ink::kPaper, Align::Left, Face::Text, true}, kRoom);
    }

    void draw_treasure(Canvas& canvas) const {
        const Treasure found = campaign_->treasure(progress());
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
    CampaignPtr campaign_;
    FileWatch watch_ = campaign_->watch;
    Problems faults_;  ///< In campaign.json as it is now.
    bool remixes_;
    LevelMap map_;
    std::string sky_ = map_.stop().theme;
    double dusk_ = 0;
};

}  // namespace

ScreenPtr map_screen(Shell& shell, const CampaignPtr& campaign, std::size_t selected) {
    return std::make_unique<MapScreen>(shell, campaign, selected, false);
}

ScreenPtr remixes_screen(Shell& shell, const CampaignPtr& campaign, std::size_t selected) {
    return std::make_unique<MapScreen>(shell, campaign, selected, true);
}

}  // namespace ledgehound
