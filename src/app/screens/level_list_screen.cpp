// The lists of a workshop's levels, and of the player's own levels, packs and friends' ghosts.
#include "app/saves/pack_saves.hpp"
#include "app/screens/menu_screen.hpp"
#include "level/level_writer.hpp"
#include "level/pack_folder.hpp"
#include "view/scene/scene.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

struct ListEntry {
    MenuItem item;  ///< Its `help` takes the place of the list's tip.
    fs::path path;
    /// The level to show for it. Called on another thread, and may throw `BadFile`.
    std::function<fs::path()> pictured;
};

struct LevelList {
    std::string name;  ///< For the debug log.
    std::string title;
    std::string tip;
    std::function<ScreenPtr()> outside;
    std::vector<ListEntry> entries;

    std::vector<MenuItem> items() const {
        std::vector<MenuItem> all;
        all.reserve(entries.size());
        for (const ListEntry& entry : entries) all.push_back(entry.item);
        return all;
    }
};

/// A list of levels beside a picture of the selected one, or what is wrong with it.
class LevelListScreen final : public MenuScreen {
public:
    LevelListScreen(Shell& shell, LevelList list, std::size_t selected)
        : MenuScreen(shell, {{62, 160}, {418, 600}}, list.items()), list_(std::move(list)) {
        menu_.select(selected);
    }

    std::string name() const override { return list_.name; }
    void shown() override { shell_.audio.play_music("title"); }

    void update(double seconds) override {
        if (previewed_ != menu_.selected() || watch_.changed(seconds)) load_preview();
        if (loading_ && loading_->done()) take_preview();
    }

    void draw_scenery(Canvas& canvas) override {
        if (!preview_) return draw_backdrop(canvas.target(), "", shell_.time());
        const Frame& document = canvas.paint.frame;
        const Box room{document({470, 60}), document({1250, 660})};
        const Camera fitted = Camera::fitting(preview_->world.level().bounds.grown(1), room.size());
        Camera camera = fitted;
        camera.window = document(canvas.window().max);
        camera.tiles *= camera.scale() / fitted.scale();
        camera.centre += (camera.window / 2 - room.centre()) / fitted.scale();
        preview_->scene.draw(canvas.target(), preview_->world, camera);
    }

    void draw(Canvas& canvas) override {
        canvas.panel({{36, 40}, {444, 680}});
        canvas.heading(list_.title, {240, 92}, 340);
        const TextStyle style{17, ink::kMuted, Align::Centre};
        std::vector<std::string> lines =
            canvas.wrap(menu_.help().empty() ? list_.tip : menu_.help(), 370, style);
        lines.resize(std::min<std::size_t>(lines.size(), 3));
        double y = 642 - 11 * static_cast<double>(lines.size() + 1);
        for (const std::string& line : lines) canvas.text(line, {240, y += 22}, style, 370);
        draw_problems(canvas, "This cannot be played", problems_, {860, 240}, 740);
        draw_menu(canvas, "Back");
    }

private:
    struct Preview {
        World world;
        Scene scene{world};
    };

    void back() override { shell_.go(list_.outside()); }

    void load_preview() {
        previewed_ = menu_.selected();
        const ListEntry& entry = list_.entries[menu_.selected()];
        watch_ = {};
        loader_ = std::make_shared<LevelLoader>();
        loader_->watch().add(entry.path);
        loading_ = shell_.workers.start(
            [loader = loader_, pictured = entry.pictured](const OnProgress& /*progress*/) {
                return World(LoadedLevel::read(pictured(), *loader).with_art_checked().stage);
            });
    }

    void take_preview() {
        preview_.reset();
        problems_.clear();
        try {
            preview_.emplace(Preview{loading_->take()});
        } catch (const BadFile& bad) {
            problems_ = bad.problems();
        }
        loading_.reset();
        watch_ = std::move(loader_->watch());
    }

    LevelList list_;
    std::optional<std::size_t> previewed_;
    FileWatch watch_;
    std::shared_ptr<LevelLoader> loader_;  ///< The job's, until that is done.
    std::optional<Job<World>> loading_;
    std::optional<Preview> preview_;
    Problems problems_;
};

void add_own_level(Shell& shell) {
    if (own_levels_folder().empty()) return shell.warn("There is no home folder to keep it in.");
    fs::path file;
    std::error_code unreadable;  // Then saving it reports why.
    for (int n = 1; file.empty() || exists(file, unreadable); ++n) {
        file = own_levels_folder() / ("level-" + std::to_string(n) + ".json");
    }
    try {
        shell.go(editor_screen(shell, file));
    } catch (const BadFile& bad) {
        shell.warn(bad.what());
    }
}

ListEntry level_entry(Shell& shell, const LevelCard& card, const CampaignPtr& campaign = nullptr) {
    return {{card.name, [&shell, card, campaign] { start_level(shell, card, campaign); }},
            card.file,
            [file = card.file] { return file; }};
}

ListEntry pack_entry(Shell& shell, const fs::path& folder) {
    const auto open = [&shell, folder] {
        try {
            shell.go(pack_screen(shell, open_campaign(folder, shell.campaign)));
        } catch (const BadFile& bad) {
            shell.warn(bad.what());
        }
    };
    ListEntry entry{{folder.filename(), open}, folder, [folder] {
                        return Campaign::load(folder).levels.front().file;
                    }};
    try {
        Campaign pack = Campaign::load(folder);
        if (!same_file(folder, shell.campaign.folder)) find_saves(pack);
        const Progress& progress = shell.saves.progress(pack.save_folder);
        const Campaign::Totals totals = pack.totals(progress);
        entry.item.label = pack.name + "  ·  " + out_of(totals.finished, totals.levels);
        entry.item.help = "A campaign" + (pack.author.empty() ? "" : " by " + pack.author) +
                          ", in " + folder.filename().string() + ". " + pack.description;
        entry.pictured = [file = pack.levels[pack.next_to_play(progress)].file] { return file; };
    } catch (const BadFile&) {
        // Its fault shows in place of a picture.
    }
    return entry;
}

ListEntry ghost_entry(Shell& shell, const fs::path& file) {
    return {{"Race " + file.stem().string(), [&shell, file] { start_race(shell, file); }},
            file,
            [file, shipped = std::make_shared<const Campaign>(shell.campaign)] {
                return level_of_ghost(load_ghost(file), file, *shipped);
            }};
}

}  // namespace

ScreenPtr workshop_screen(Shell& shell, const CampaignPtr& campaign, std::size_t selected) {
    LevelList list{"workshop", "Workshop", "In a level, F1 shows what the guards think.",
                   [&shell, campaign] { return pack_menu_screen(shell, campaign); }};
    for (const LevelCard& card : campaign->workshop)
        list.entries.push_back(level_entry(shell, card, campaign));
    return std::make_unique<LevelListScreen>(shell, std::move(list), selected);
}

ScreenPtr own_levels_screen(Shell& shell, const fs::path& selected) {
    const fs::path folder = own_levels_folder();
    LevelList list{"own levels", "Your levels",
                   folder.empty() ? "Set HOME to keep levels." : "Kept in " + folder.string(),
                   [&shell] { return title_screen(shell); }};
    std::vector<ListEntry>& entries = list.entries;
    for (const fs::path& pack : own_pack_folders()) entries.push_back(pack_entry(shell, pack));
    LevelLoader loader;
    for (const fs::path& file : level_files_in(folder))
        entries.push_back(level_entry(shell, read_card(file, loader)));
    for (const fs::path& file : visible_files(folder)) {
        if (has_extension(file, ".ghost")) entries.push_back(ghost_entry(shell, file));
    }
    entries.push_back(
        {{"+ New level", [&shell] { add_own_level(shell); }}, starter_file(), starter_file});
    const auto chosen = std::ranges::find_if(
        entries, [&](const ListEntry& entry) { return same_file(entry.path, selected); });
    const std::size_t index = chosen == entries.end() ? 0 : chosen - entries.begin();
    return std::make_unique<LevelListScreen>(shell, std::move(list), index);
}

}  // namespace ledgehound
