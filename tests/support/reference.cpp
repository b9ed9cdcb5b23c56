#include "tests/support/reference.hpp"

#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>

namespace cubetab::test {

std::filesystem::path data_folder() {
  return CUBETAB_TEST_DATA;
}

std::vector<std::uint64_t> reference_counts(std::string_view table, std::string_view metric) {
  const std::filesystem::path path = data_folder() / "histograms.json";
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  for (const nlohmann::json& entry : nlohmann::json::parse(file)) {
    if (entry.at("table").get<std::string>() == table && entry.at("metric").get<std::string>() == metric) {
      return entry.at("counts").get<std::vector<std::uint64_t>>();
    }
  }
  throw std::invalid_argument("no reference counts for " + std::string(table) + " in " + std::string(metric));
}

}  // namespace cubetab::test
