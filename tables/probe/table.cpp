#include "tables/probe/table.hpp"

#include "core/error.hpp"
#include "tables/probe/entries.hpp"

namespace cubetab {
namespace {

struct OpenEntries {
  const Container& file;
  const TableHeader& header;
  const std::vector<Permutation>& moves;

  using Opened = std::unique_ptr<const TableEntries>;
  Opened operator()(const std::shared_ptr<const Index>& index) const {
    return std::make_unique<TableEntries>(std::in_place_type<PagedEntries>, file, header, *index, moves);
  }
  Opened operator()(const std::shared_ptr<const RankedIndex>& index) const {
    return std::make_unique<TableEntries>(std::in_place_type<RankedEntries>, file, header, *index, moves);
  }
  Opened operator()(const std::shared_ptr<const Packing>& packing) const {
    return std::make_unique<TableEntries>(std::in_place_type<SortedRecords>, file, header, *packing);
  }
};

}  // namespace

Table::State::State(const std::filesystem::path& path)
    : file(path, kTableFile),
      header(file.blaming_it([&] { return decode_header(file.description(), file.version()); })),
      moves(file.blaming_it([&] { return header.board.restrict_all(header.problem.move_permutations()); })),
      entries(std::visit(OpenEntries{file, header, moves}, header.addressing)) {
  if (header.payload_bytes() != file.size())
    file.damaged("the number of its entries does not fit its description");
}

Table::State::~State() = default;

Table::Table(const std::filesystem::path& path) : state_(std::make_shared<const State>(path)) {}

const AddressedEntries* Table::addressed() const {
  if (const auto* ranked = std::get_if<RankedEntries>(&entries().kind)) return ranked;
  return paged();
}

const PagedEntries* Table::paged() const {
  return std::get_if<PagedEntries>(&entries().kind);
}

std::optional<std::size_t> Table::probe(std::span<const Point> state) const {
  return std::visit([&](const auto& kind) { return kind.probe(state); }, entries().kind);
}

void Table::require_distances() const {
  if (header().encoding.kind != DistanceKind::kBound) return;
  throw InputError(file().path().string() + " holds bounds that prune a search, and this needs distances");
}

void Table::require_exact() const {
  require_distances();
  if (header().encoding.kind == DistanceKind::kExact) return;
  throw InputError(file().path().string() + " holds distances modulo 3, and this needs exact ones");
}

Scan Table::scan(Scan::States states) const {
  require_exact();
  return std::visit([&](const auto& kind) { return kind.scan(states); }, entries().kind);
}

std::vector<Permutation> Table::states_at(std::size_t distance,
                                          std::span<const std::uint64_t> numbers) const {
  require_exact();
  if (numbers.empty()) return {};
  Picker picker(numbers);
  std::visit([&](const auto& kind) { kind.pick(distance, picker); }, entries().kind);
  if (!picker.done()) file().damaged("its histogram does not match its entries");
  return std::move(picker).take();
}

}  // namespace cubetab
