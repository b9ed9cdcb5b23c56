// Answers the cubes of a command line: the one given as an argument, or those of a file, on all cores, in
// order and in constant memory.
#pragma once

#include <functional>

#include "cli/arguments.hpp"
#include "core/input/cube_reader.hpp"

namespace cubetab::cli {

InputOptions input_options(const Arguments& arguments);

/// Returns the output for one cube, with its line ends. It throws InputError for a bad cube.
using Answer = std::function<std::string(const std::string& text, const CubeInput& cube)>;

/// In a file, a bad line is reported and keeps its place in the output. `answer` is called from all threads
/// at once, unless `one_at_a_time`. Returns the exit code.
int answer_cubes(const Arguments& arguments, const Puzzle& puzzle, bool one_at_a_time, const Answer& answer);

}  // namespace cubetab::cli
