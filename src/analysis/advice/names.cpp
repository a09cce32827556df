#include "analysis/advice/names.hpp"

#include <set>

#include "level/spelling.hpp"

namespace ledgehound {
namespace {

void check_levers_and_doors(const Level& level, Findings& findings) {
    const std::vector<std::string_view> others = doors_worked_without_levers(level);
    std::set<std::string_view> worked(others.begin(), others.end());
    for (std::size_t i = 0; i < level.levers.size(); ++i) {
        const Lever& lever = level.levers[i];
        const std::string place = place_in("levers", i, ".doors");
        if (lever.doors.empty()) findings.add(place, "this lever has no doors", lever.at);
        const std::multiset<std::string_view> named(lever.doors.begin(), lever.doors.end());
        for (auto name = named.begin(); name != named.end(); name = named.upper_bound(*name)) {
            worked.insert(*name);
            if (named.count(*name) % 2 != 0) continue;
            findings.add(place,
                         "this lever names the door " + in_quotes(*name) +
                             " twice, and so leaves it as it is",
                         lever.at);
        }
    }
    for (std::size_t i = 0; i < level.terrain.size(); ++i) {
        const Piece& piece = level.terrain[i];
        if (!piece.door || !worked.insert(piece.door->name).second) continue;
        findings.add(place_in("terrain", i, ".door"),
                     "no lever works the door " + in_quotes(piece.door->name),
                     centroid(piece.polygon));
    }
}

void check_heist(const Level& level, Findings& findings) {
    for (std::size_t i = 0; i < level.pickups.size(); ++i) {
        const Pickup& pickup = level.pickups[i];
        const bool is_key = pickup.kind == PickupKind::Key;
        if (is_key != pickup.doors.empty()) continue;
        findings.add(place_in("pickups", i, ".doors"),
                     is_key ? "this key has no doors" : "only a key opens doors", pickup.at);
    }
    for (std::size_t i = 0; i < level.plates.size(); ++i) {
        if (level.plates[i].doors.empty())
            findings.add(place_in("plates", i, ".doors"), "this plate has no doors",
                         level.plates[i].at);
    }
    const bool has_relic = std::ranges::count(level.pickups, PickupKind::Relic, &Pickup::kind) > 0;
    if (level.exit && level.exit_needs == ExitNeed::Relic && !has_relic)
        findings.add("exit.needs", "the level has no relic", *level.exit);
    if (level.alarm && level.bells.empty() && !(level.alarm->relic && has_relic))
        findings.add("alarm", "nothing raises the alarm: it needs a relic or a bell",
                     level.player.at);
}

void check_hint_buttons(const Hint& hint, const std::string& place, Findings& findings) {
    std::vector<std::string_view> known(kButtonNames.begin(), kButtonNames.end());
    known.emplace_back("retry");  // No button of a body, but it has a key.
    const std::string& text = hint.text;
    for (std::size_t open = text.find('{'); open != std::string::npos;
         open = text.find('{', open + 1)) {
        const std::size_t close = text.find_first_of("{} \t\r\n", open + 1);
        if (close == std::string::npos || close == open + 1 || text[close] != '}') continue;
        const std::string name = text.substr(open + 1, close - open - 1);
        if (std::ranges::count(known, lower_case(name)) > 0) continue;
        findings.add(place, "unknown button " + in_quotes(name) + "; " + suggestion(name, known),
                     hint.at);
    }
}

}  // namespace

void check_names(const Level& level, Findings& findings) {
    check_levers_and_doors(level, findings);
    check_heist(level, findings);
    for (std::size_t i = 0; i < level.hints.size() && !findings.full(); ++i)
        check_hint_buttons(level.hints[i], place_in("hints", i, ".text"), findings);
}

}  // namespace ledgehound
