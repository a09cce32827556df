#pragma once

#include <string>
#include <string_view>

namespace ledgehound {

/// A Tiled map, tileset or template in XML, rewritten in Tiled's JSON form, so that one reader
/// serves both. Each element stays on its line, for messages. Text that is not XML is returned as
/// it is. Throws `BadFile`, under `name`.
std::string in_json_form(std::string_view text, const std::string& name);

}  // namespace ledgehound
