// The solver that the options of `solve` choose.
#pragma once

#include <functional>

#include "cli/arguments.hpp"
#include "core/input/cube_input.hpp"
#include "core/solution.hpp"

namespace cubetab::cli {

struct Method {
  /// What the input describes.
  Puzzle puzzle;
  /// Shortest first, and at least one. Throws InputError for a cube that it cannot solve.
  std::function<std::vector<Solution>(const CubeInput&, const Request&)> solve;
  /// Whether one cube takes all the threads. Otherwise `solve` is called from all of them at once.
  bool one_at_a_time = false;
};

Method make_method(const Arguments& arguments);

}  // namespace cubetab::cli
