#include "solver/search/pruning_table.hpp"

#include "core/error.hpp"
#include "tables/probe/paged_entries.hpp"

namespace cubetab {
namespace {

/// A search that has touched one frame in this many will touch most, and they are then quicker made at once.
constexpr std::uint64_t kFramesPerLazyFrame = 16;

}  // namespace

std::optional<std::string> PruningTable::fault_of(const Table& table) {
  const Encoding& encoding = table.header().encoding;
  if (table.addressed() == nullptr) return "it is a sorted table, not an indexed or ranked one";
  if (encoding.kind == DistanceKind::kMod3) return "it holds distances modulo 3, not exact ones";
  if (encoding.width > 8 || table.header().histogram.depth() >= kMaxBound)
    return "it has distances above " + std::to_string(kMaxBound - 1);
  return std::nullopt;
}

PruningTable::PruningTable(Table table, unsigned threads, std::size_t reach)
    : table_(std::move(table)), threads_(threads) {
  if (const std::optional<std::string> fault = fault_of(table_))
    throw InputError(table_.problem().name + " cannot prune a search: " + *fault);
  if (const PagedEntries* paged = table_.paged())
    ranker_ = RowRanker::compile(paged->index(), table_.moves());

  const Histogram& histogram = table_.header().histogram;
  reach_ = std::min(reach, histogram.depth() + (histogram.partial ? 1 : 0));
  for (std::size_t value = 1; value < bounds_.size(); ++value)
    bounds_[value] = static_cast<std::uint8_t>(std::min(kMaxBound, base() + value));

  // A partial table does not know its states, but its layout has hardly any room to spare.
  const IndexSummary layout = entries().page_index().summary();
  const double room = static_cast<double>(layout.pages) * static_cast<double>(layout.lines * layout.bits);
  const auto counted = static_cast<double>(histogram.states());
  double seen = 0;
  for (const std::uint64_t count : histogram.counts) {
    seen += static_cast<double>(count);
    shares_.push_back(seen / (histogram.partial ? std::max(room, counted) : counted));
  }
  shares_.push_back(1);
}

void PruningTable::load() const {
  std::call_once(loaded_, [&] { table_.file().load_all(threads_); });
}

// A prefetch cannot retire before its address is translated, and in a large table that is a page walk. Only
// in a loop of their own are many of them under way at once.
void PruningTable::read(std::span<const std::uint64_t> entries, std::uint8_t* bounds) const {
  const Container& file = table_.file();
  if (const std::uint8_t* bytes = file.whole()) {
    const std::size_t width = table_.header().encoding.width;
    const std::size_t mask = (std::size_t{1} << width) - 1;
    const std::uint8_t* bound_of = bounds_.data();
    for (const std::uint64_t entry : entries) prefetch_memory<2>(bytes + entry * width / 8);
    for (const std::uint64_t entry : entries)
      *bounds++ = bound_of[bytes[entry * width / 8] >> entry * width % 8 & mask];
    return;
  }
  if (file.frames_touched() * kFramesPerLazyFrame > file.frames()) load();
  const AddressedEntries& table = this->entries();
  for (const std::uint64_t entry : entries) table.prefetch(entry);
  for (const std::uint64_t entry : entries) *bounds++ = bounds_[table.entry(entry)];
}

}  // namespace cubetab
