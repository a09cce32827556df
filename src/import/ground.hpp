#pragma once

#include "import/draft.hpp"

// Which tiles are the ground, where a map does not say. Each of the first three looks at one
// reading of the map, and returns true if it has added to the guesses for another.
namespace ledgehound::importing {

/// Where a tileset marks some tiles as solid, a layer's name does not make the others so.
bool keep_to_marked_tiles(const Draft& draft, Guesses& guesses);
/// Takes unrecognised layers for the ground, if nothing else accounts for it.
bool guess_ground(const Draft& draft, Guesses& guesses);
/// A layer called "Walls" that the characters stand inside is the wall behind them.
bool drop_backdrops(const Draft& draft, Guesses& guesses);

/// Throws `BadFile`, saying what to pass, if most of the ground has been left out.
void require_ground(const Draft& draft);

}  // namespace ledgehound::importing
