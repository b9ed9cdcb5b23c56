// The published histograms in tests/data/histograms.json, which credits their sources.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace cubetab::test {

/// tests/data in the source tree.
std::filesystem::path data_folder();

/// The number of states at each distance. Throws if there is no such histogram.
std::vector<std::uint64_t> reference_counts(std::string_view table, std::string_view metric = "htm");

}  // namespace cubetab::test
