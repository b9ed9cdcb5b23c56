// Fuzzes the readers of cubes and of files of cubes. Whatever they accept must be a real cube.
#include <cstdlib>

#include "core/cube.hpp"
#include "core/error.hpp"
#include "core/group.hpp"
#include "core/input/cube_reader.hpp"
#include "core/input/rows.hpp"
#include "core/parse/text.hpp"

namespace {

using namespace cubetab;

struct Cube {
  explicit Cube(int size) : puzzle(make_cube(size)), reader(puzzle, {}) {
    std::vector<Permutation> moves;
    for (const Move& move : puzzle.moves) moves.push_back(move.permutation);
    group = Group(moves, puzzle.points());
  }
  Puzzle puzzle;
  CubeReader reader;
  Group group;
};

void read_file(const Cube& cube, std::string_view bytes) {
  LineDecoder decoder;
  RowReader rows([&](std::string_view text) { return cube.reader.is_title(text); });
  decoder.feed(bytes);
  decoder.finish();
  while (const std::optional<std::string_view> line = decoder.next_line()) {
    try {
      const RowReader::Row row = rows.take(*line);
      if (row.kind == RowReader::Kind::kCube && !cube.group.contains(cube.reader.read(row.text).state))
        std::abort();
    } catch (const InputError&) {
      // A refusal is a right answer.
    }
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Cube pocket(2);
  static const Cube standard(3);
  try {
    for (const Cube* cube : {&pocket, &standard})
      read_file(*cube, {reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    // The encoding was refused.
  }
  return 0;
}
