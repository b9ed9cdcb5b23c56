#include "tables/format/header.hpp"

#include <algorithm>
#include <bit>

#include "core/index/index.hpp"
#include "core/index/packing.hpp"
#include "tables/format/layout_fields.hpp"
#include "tables/format/problem_fields.hpp"
#include "tables/format/ranking_fields.hpp"

namespace cubetab {
namespace {

constexpr std::uint64_t kPagedIndex = 0;
constexpr std::uint64_t kSortedIndex = 1;
// These came with version 2.
constexpr std::uint64_t kHeldIndex = 2;
constexpr std::uint64_t kRankedIndex = 3;

Encoding read_encoding(FieldReader& in, std::uint32_t version) {
  const DistanceKind last = version == 1 ? DistanceKind::kMod3 : DistanceKind::kBound;
  Encoding encoding{
      static_cast<DistanceKind>(in.number(static_cast<std::uint64_t>(last))), in.number(16), {}};
  if (in.flag()) encoding.farther = in.number(kMaxStoredDistance);
  if (encoding.kind == DistanceKind::kBound) encoding.base = in.number(kMaxStoredDistance);
  FieldReader::require(std::has_single_bit(encoding.width), "a wrong width of entries");
  return encoding;
}

Board read_board(FieldReader& in, std::size_t puzzle_points) {
  const std::vector<Point> kept = in.row(in.number(puzzle_points));
  std::vector<bool> used(puzzle_points);
  for (const Point point : kept) {
    FieldReader::require(point < puzzle_points && !used[point], "a wrong board");
    used[point] = true;
  }
  return {kept, puzzle_points};
}

void write_packing(FieldWriter& out, const Packing& packing) {
  out.list(packing.shapes(), [&](const Packing::Shape& shape) {
    out.number(shape.slots);
    out.number(shape.sides);
  });
  write_view(out, packing.view());
}

Packing read_packing(FieldReader& in, std::size_t points) {
  std::vector<Packing::Shape> shapes = in.list([&] {
    return Packing::Shape{in.number(points), in.number(points)};
  });
  return {std::move(shapes), read_view(in, points)};
}

/// The histogram gives the number of records, so the length of the payload must not wrap round.
void check_record_count(const Histogram& histogram, const Packing& packing) {
  std::uint64_t room = ~std::uint64_t{0} / packing.record_bytes(histogram.depth());
  for (const std::uint64_t count : histogram.counts) {
    FieldReader::require(count > 0 && count <= room, "a wrong histogram");
    room -= count;
  }
}

void write_addressing(FieldWriter& out, const Index& index) {
  out.number(index.layout().holding ? kHeldIndex : kPagedIndex);
  write_layout(out, index.layout());
  if (index.layout().holding) write_holding(out, index.layout());
}

void write_addressing(FieldWriter& out, const RankedIndex& index) {
  out.number(kRankedIndex);
  write_ranking(out, index.ranking());
}

void write_addressing(FieldWriter& out, const Packing& packing) {
  out.number(kSortedIndex);
  write_packing(out, packing);
}

Addressing read_addressing(FieldReader& in, const TableHeader& header, std::uint32_t version) {
  const std::uint64_t kind = in.number();
  FieldReader::require(kind <= (version == 1 ? kSortedIndex : kRankedIndex), "an unknown kind of index");
  const std::size_t points = header.board.size();
  if (kind == kRankedIndex) return std::make_shared<const RankedIndex>(read_ranking(in, points));
  if (kind == kSortedIndex) {
    auto packing = std::make_shared<const Packing>(read_packing(in, points));
    check_record_count(header.histogram, *packing);
    return packing;
  }
  Layout layout = read_layout(in, points);
  if (kind == kHeldIndex) read_holding(in, layout);
  return std::make_shared<const Index>(std::move(layout));
}

}  // namespace

const PageIndex* page_index_of(const Addressing& addressing) {
  if (const auto* lines = std::get_if<std::shared_ptr<const Index>>(&addressing)) return lines->get();
  if (const auto* ranks = std::get_if<std::shared_ptr<const RankedIndex>>(&addressing)) return ranks->get();
  return nullptr;
}

std::uint64_t TableHeader::payload_bytes() const {
  if (const PageIndex* index = page_index_of(addressing)) return encoding.bytes(index->entries());
  return histogram.states() *
         std::get<std::shared_ptr<const Packing>>(addressing)->record_bytes(histogram.depth());
}

std::uint32_t TableHeader::format_version() const {
  const PageIndex* index = page_index_of(addressing);
  const bool is_ranked = std::holds_alternative<std::shared_ptr<const RankedIndex>>(addressing);
  const bool holds_a_piece = index != nullptr && index->paging().holding;
  return is_ranked || holds_a_piece || encoding.kind == DistanceKind::kBound ? 2 : 1;
}

bool same_addressing(const TableHeader& first, const TableHeader& second) {
  const auto encoded = [](const TableHeader& header) {
    FieldWriter out;
    std::visit([&](const auto& kind) { write_addressing(out, *kind); }, header.addressing);
    return out.written();
  };
  return encoded(first) == encoded(second);
}

std::vector<std::uint8_t> encode_header(const TableHeader& header) {
  FieldWriter out;
  write_problem(out, header.problem);
  out.list(header.histogram.counts, [&](std::uint64_t count) { out.number(count); });
  out.number(static_cast<std::uint64_t>(header.encoding.kind));
  out.number(header.encoding.width);
  out.number(header.encoding.farther ? 1 : 0);
  if (header.encoding.farther) out.number(*header.encoding.farther);
  if (header.encoding.kind == DistanceKind::kBound) out.number(header.encoding.base);
  out.number(header.board.size());
  out.row(header.board.kept());
  std::visit([&](const auto& kind) { write_addressing(out, *kind); }, header.addressing);
  return out.written();
}

std::uint64_t description_bytes(const Problem& problem) {
  // Room for the longest histogram, the board and a packing.
  constexpr std::uint64_t kRest = 2 << 20U;
  FieldWriter out;
  write_problem(out, problem);
  return out.written().size() + kRest;
}

TableHeader decode_header(std::span<const std::uint8_t> description, std::uint32_t version) {
  FieldReader in(description);
  TableHeader header;
  header.problem = read_problem(in);
  header.histogram.counts = in.list([&] { return in.number(); });
  FieldReader::require(!header.histogram.counts.empty(), "no histogram");
  header.encoding = read_encoding(in, version);
  header.histogram.partial = header.encoding.farther.has_value();
  header.board = read_board(in, header.problem.puzzle.points());
  header.addressing = read_addressing(in, header, version);
  FieldReader::require(in.at_end(), "bytes after its end");
  return header;
}

}  // namespace cubetab
