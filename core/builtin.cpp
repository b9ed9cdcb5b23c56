#include "core/builtin.hpp"

#include "core/cube.hpp"

namespace cubetab {

std::optional<Puzzle> builtin_puzzle(std::string_view name) {
  if (name == "2x2x2") return make_cube(2);
  if (name == "3x3x3") return make_cube(3);
  return std::nullopt;
}

}  // namespace cubetab
