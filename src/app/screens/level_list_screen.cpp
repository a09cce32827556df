// The lists of loose levels: the workshop's, and the player's own.
#include "app/screens/menu_screen.hpp"
#include "level/cast_reader.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "level/level_writer.hpp"
#include "view/scene/scene.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

struct LevelList {
    std::string name;  ///< For the debug log.
    std::string title;
    std::string tip;
    std::vector<MenuItem> items;
    std::vector<fs::path> pictured;  ///< The level to show for each item.

    void add(Shell& shell, const std::vector<LevelCard>& cards) {
        for (const LevelCard& card : cards) {
            items.push_back({card.name, [&shell, card] { start_level(shell, card); }});
            pictured.push_back(card.file);
        }
    }
};

/// A list of levels beside a picture of the selected one, or what is wrong with it.
class LevelListScreen final : public MenuScreen {
public:
    LevelListScreen(Shell& shell, LevelList list, std::size_t selected)
        : MenuScreen(shell, {{62, 160}, {418, 600}}, list.items), list_(std::move(list)) {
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
        const std::vector<std::string> lines = canvas.wrap(list_.tip, 370, style);
        double y = 642 - 11 * static_cast<double>(lines.size() + 1);
        for (const std::string& line : lines) canvas.text(line, {240, y += 22}, style, 370);
        draw_problems(canvas, "This level cannot be played", problems_, {860, 240}, 740);
        draw_menu(canvas, "Back");
    }

private:
    struct Preview {
        World world;
        Scene scene{world};
    };

    void back() override { shell_.go(title_screen(shell_)); }

    void load_preview() {
        previewed_ = menu_.selected();
        const fs::path& file = list_.pictured[menu_.selected()];
        watch_ = FileWatch({file});
        loading_ = shell_.workers.start([file](const OnProgress& /*progress*/) {
            return World(std::make_shared<Stage>(load_level(file, load_cast(shipped_cast_file()))));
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
    }

    LevelList list_;
    std::optional<std::size_t> previewed_;
    FileWatch watch_;
    std::optional<Job<World>> loading_;
    std::optional<Preview> preview_;
    Problems problems_;
};

void add_own_level(Shell& shell) {
    if (own_levels_folder().empty()) return shell.warn("There is no home folder to keep it in.");
    fs::path file;
    std::error_code unreadable;  // Then creating it reports why.
    for (int n = 1; file.empty() || exists(file, unreadable); ++n) {
        file = own_levels_folder() / ("level-" + std::to_string(n) + ".json");
    }
    try {
        create_level(file);
        shell.notices.add("Made " + file.string() + ". Tab opens it in the editor.");
        start_level(shell, card_of(file, {}));
    } catch (const BadFile& bad) {
        shell.warn(bad.what());
    }
}

}  // namespace

ScreenPtr workshop_screen(Shell& shell, std::size_t selected) {
    LevelList list{"workshop", "Workshop", "In a level, F1 shows what the guards think."};
    list.add(shell, shell.campaign.workshop);
    return std::make_unique<LevelListScreen>(shell, std::move(list), selected);
}

ScreenPtr own_levels_screen(Shell& shell, const fs::path& selected) {
    const fs::path folder = own_levels_folder();
    const std::vector<LevelCard> cards = cards_in(folder);
    LevelList list{"own levels", "Your levels",
                   folder.empty() ? "Set HOME to keep levels." : "Kept in " + folder.string()};
    list.add(shell, cards);
    list.items.push_back({"+ New level", [&shell] { add_own_level(shell); }});
    list.pictured.push_back(starter_file());
    return std::make_unique<LevelListScreen>(shell, std::move(list),
                                             find_card(cards, selected).value_or(0));
}

}  // namespace ledgehound
