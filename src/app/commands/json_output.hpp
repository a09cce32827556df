#pragma once

#include <nlohmann/json.hpp>

#include <iostream>

#include "nav/graph.hpp"
#include "sim/world.hpp"

// The forms in which commands print things, which docs/commands.md describes.
namespace ledgehound {

nlohmann::ordered_json json_of(Vec2 v);
nlohmann::ordered_json json_of(const Hold& hold);
nlohmann::ordered_json json_of(const Enemy& enemy);
nlohmann::ordered_json json_of(const World& world);
nlohmann::ordered_json json_of(const Link& link, const SurfaceMap& map);

template <typename Item>
nlohmann::ordered_json json_of(const std::vector<Item>& items) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const Item& item : items) list.push_back(json_of(item));
    return list;
}

std::string_view grip_name(Grip grip);

/// Throws as `require_printed` does.
void print_line(const nlohmann::ordered_json& json, std::ostream& stream = std::cout);

}  // namespace ledgehound
