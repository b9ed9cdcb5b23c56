// The distributions and scrambles of the Python package. A field means what the option of the same name does.
// The functions throw v2::Error.
#pragma once

#include "cubetab/build.hpp"
#include "tables/report/report.hpp"

namespace cubetab::api {

/// Which states are asked about.
struct Selection {
  std::string neutral{};
  std::string given{};
  std::string given_pieces{};
  std::optional<std::uint64_t> seed{};
};

struct Asked {
  Selection selection{};
  /// Tables or sets, in place of the description's one.
  std::vector<std::string> chain{};
  std::optional<std::uint64_t> sample{};
  bool inverse = false;
  bool classes = false;
  std::size_t antipodes = 0;
  std::string against{};
  /// Cubes as text.
  std::vector<std::string> input{};
};

Report distribution(const v2::Description& description, const Asked& asked, const v2::BuildOptions& options);

struct ScramblesAsked {
  Selection selection{};
  std::size_t count = 1;
  std::optional<std::size_t> distance{};
  bool full = false;
  bool competition = false;
  bool two_phase = false;
};

std::vector<std::string> scrambles(const v2::Description& description, const ScramblesAsked& asked,
                                   const v2::BuildOptions& options);

}  // namespace cubetab::api
