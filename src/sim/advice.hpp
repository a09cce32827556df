#pragma once

#include <memory>

#include "level/document.hpp"
#include "sim/stage.hpp"

namespace ledgehound {

/// Warns, in `document`, of what loads but will not play as meant: a character in a wall or over
/// a pit, an exit out of reach.
void advise(const std::shared_ptr<const Stage>& stage, Document& document);

}  // namespace ledgehound
