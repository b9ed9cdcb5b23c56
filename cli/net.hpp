// Draws a cube's net.
#pragma once

#include "cli/arguments.hpp"
#include "core/input/cube_input.hpp"

namespace cubetab::cli {

/// Whether to colour what goes to this file descriptor: by --color, or else on a terminal unless NO_COLOR is
/// set.
bool wants_colour(const Arguments& arguments, int descriptor);

/// Each sticker shows the letter of its home face, on that face's usual colour. Throws InputError unless
/// `puzzle` is one of the cubes.
std::string net_text(const Puzzle& puzzle, const CubeInput& cube, bool colour);

}  // namespace cubetab::cli
