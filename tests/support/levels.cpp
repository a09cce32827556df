#include "support/levels.hpp"

#include "level/data_files.hpp"
#include "level/level_reader.hpp"

namespace ledgehound {

Level parse_level(const std::string& json) {
    Document document(json, "test.json");
    return read_level(document, shipped_cast());
}

Level level_of(Rows rows, const std::string& more) {
    std::string tiles;
    std::string enemies;
    std::string marks;
    std::string player = R"({"at": [0.5, 0]})";
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            char& tile = rows[y][x];
            const std::string at =
                R"("at": [)" + std::to_string(x) + ".5, " + std::to_string(y + 1) + "]";
            if (tile == 'P') player = "{" + at + "}";
            if (tile == 'X') marks += R"(, "exit": {)" + at + "}";
            if (tile == 'g')
                enemies += (enemies.empty() ? "{" : ", {") + at + R"(, "facing": "left"})";
            if (tile == 'P' || tile == 'X' || tile == 'g') tile = '.';
        }
        tiles += (y == 0 ? "\"" : ", \"") + rows[y] + '"';
    }
    if (!enemies.empty()) marks += R"(, "enemies": [)" + enemies + "]";
    if (more.find(R"("player")") == std::string::npos) marks += R"(, "player": )" + player;
    return parse_level(R"({"tiles": [)" + tiles + "]" + marks + (more.empty() ? "" : ", " + more) +
                       "}");
}

std::shared_ptr<const Stage> stage_of(Rows rows, const std::string& more) {
    return stage_of(level_of(std::move(rows), more));
}

std::shared_ptr<const Stage> stage_of(Level level) {
    return std::make_shared<Stage>(std::move(level));
}

std::shared_ptr<const Stage> shipped_stage(const std::string& name) {
    return stage_of(load_level(data_folder() / "levels" / name, shipped_cast()));
}

Rows flat(int width, int rows) {
    Rows level(rows, std::string(width, '.'));
    level.emplace_back(width, '#');
    return level;
}

void run(World& world, Tick ticks, Buttons buttons) {
    for (Tick tick = 0; tick < ticks; ++tick) world.step(buttons);
}

int reversals(const std::vector<Vec2>& path) {
    int count = 0;
    int way = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double step = path[i].x - path[i - 1].x;
        if (std::abs(step) < 1e-6) continue;
        if (way == -sign(step)) ++count;
        way = sign(step);
    }
    return count;
}

}  // namespace ledgehound
