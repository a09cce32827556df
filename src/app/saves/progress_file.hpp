#pragma once

#include "app/saves/progress.hpp"
#include "level/document.hpp"

namespace ledgehound {

/// Adds a file's records to `progress`. False if it holds no list of them.
bool read_progress(const Node& root, Progress& progress);
std::string progress_text(const Progress& progress);

}  // namespace ledgehound
