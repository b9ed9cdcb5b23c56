// Fuzzes the reader of KPuzzle definitions.
#include "core/definition/kpuzzle.hpp"
#include "tests/fuzz/promises.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace cubetab;
  return fuzz::run(data, size, [](std::string_view bytes) {
    fuzz::check_puzzle(definition::read_kpuzzle({bytes, fuzz::kFileName}));
  });
}
