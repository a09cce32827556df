#pragma once

#include "analysis/advice/findings.hpp"

namespace ledgehound {

/// Names that lead nowhere: a lever with no doors, a door with no lever, a hint's unknown button.
void check_names(const Level& level, Findings& findings);

}  // namespace ledgehound
