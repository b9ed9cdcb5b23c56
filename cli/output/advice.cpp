#include "cli/output/advice.hpp"

#include "gen/build/table_store.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::cli {
namespace {

std::string advice_for(Remedy remedy) {
  switch (remedy) {
    case Remedy::kMoreMemory:
      return "see --memory";
    case Remedy::kMoreMemoryOrFewerLevels:
      return "see --memory and --max-depth";
    case Remedy::kMoreMemoryOrFewerPieces:
      return "see --memory, or name fewer pieces";
    case Remedy::kMoreMemoryOrSample:
      return "see --memory, or give --sample N for an estimate";
    case Remedy::kSample:
      return "give --sample N for an estimate";
    case Remedy::kSpill:
      return "see --memory, or give --spill and a folder";
    case Remedy::kRankedSearch:
      return "see --memory, or give --search ranked";
    case Remedy::kSortedLevels:
      return "see --memory, or give --search sorted and --max-depth";
    case Remedy::kNameMoves:
      return "name them with --moves";
    case Remedy::kOtherCubeSize:
      return "for a cube of another size, give --puzzle";
    case Remedy::kReadAsSequence:
      return "for a sequence, give --form moves";
    case Remedy::kListTables:
      return "see `cubetab list` and `cubetab list --stored`";
    case Remedy::kNameFolder:
      return "give --dir";
    case Remedy::kOtherName:
      return "give another --name, --dir or --output";
    case Remedy::kOneProcess:
      return "use cubetab, not cubetab-mpi";
    case Remedy::kNone:
      break;
  }
  return {};
}

std::string how_to_make(const TableMissing::Wanted& table) {
  std::string command = "cubetab gen";
  if (in_catalogue(table.name)) command += " " + table.name;
  if (!table.variant.metric.file_suffix.empty())
    command.append(" --metric ").append(table.variant.metric.name);
  if (table.variant.max_depth) command += " --max-depth " + std::to_string(*table.variant.max_depth);
  if (table.folder != default_table_folder()) command += " --dir " + table.folder.string();
  return "`" + command + "`" + (in_catalogue(table.name) ? "" : " with the same description") + " makes it";
}

}  // namespace

std::string message_of(const Error& error) {
  const auto* missing = dynamic_cast<const TableMissing*>(&error);
  const std::string advice = missing != nullptr ? how_to_make(missing->wanted()) : advice_for(error.remedy());
  return advice.empty() ? error.what() : error.what() + (" (" + advice + ")");
}

}  // namespace cubetab::cli
