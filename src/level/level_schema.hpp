#pragma once

#include <string>

namespace ledgehound {

/// The text of assets/level.schema.json: a JSON Schema (draft 7), made from the tables that the
/// loader reads by. Throws `BadFile` if the shipped archetypes cannot be read.
std::string level_schema();

}  // namespace ledgehound
