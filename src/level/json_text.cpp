#include "level/json_text.hpp"

#include <nlohmann/json.hpp>

#include "level/json_tree.hpp"

namespace ledgehound {

std::string json_text(const nlohmann::ordered_json& value, int indent) {
    return value.dump(indent, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::string json_string(std::string_view text) {
    return json_text(nlohmann::ordered_json(text));
}

std::string as_utf8(std::string_view text) {
    const JsonTree tree(json_string(text), "", 0);
    return std::string(tree.text(tree.root()));
}

}  // namespace ledgehound
