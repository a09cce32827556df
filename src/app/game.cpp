#include "app/game.hpp"

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>

#include "app/display.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"

namespace ledgehound {

int run_game(const GameOptions& options) {
    if (options.level) load_level(*options.level, shipped_cast());
    require_display();
    sf::Window window({1280, 720}, "Ledgehound");
    sf::Event event{};
    while (window.waitEvent(event) && event.type != sf::Event::Closed) window.display();
    return 0;
}

}  // namespace ledgehound
