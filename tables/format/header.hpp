// What a table file says about itself. A reader needs nothing else to find a state's entry.
#pragma once

#include <memory>
#include <variant>

#include "core/index/encoding.hpp"
#include "core/puzzle/problem.hpp"
#include "core/space/board.hpp"
#include "tables/container/kind.hpp"

namespace cubetab {

class Index;
class Packing;
class PageIndex;
class RankedIndex;

constexpr FileKind kTableFile{{'C', 'U', 'B', 'E', 'T', 'A', 'B', '\0'}, 2, "table"};

/// How a state's entry is found: at its address among lines or among ranks, or in sorted records of packed
/// states.
using Addressing = std::variant<std::shared_ptr<const Index>, std::shared_ptr<const RankedIndex>,
                                std::shared_ptr<const Packing>>;

/// Null for sorted records.
const PageIndex* page_index_of(const Addressing& addressing);

struct TableHeader {
  Problem problem;
  Histogram histogram;
  Encoding encoding;
  Board board;
  Addressing addressing;

  [[nodiscard]] std::uint64_t payload_bytes() const;
  /// The oldest that has its kinds of index and encoding. Others have readers for version 1.
  [[nodiscard]] std::uint32_t format_version() const;
};

/// Whether both have each state of a board at the same place.
bool same_addressing(const TableHeader& first, const TableHeader& second);

std::vector<std::uint8_t> encode_header(const TableHeader& header);
/// About the length of that encoding without its index, known before the search.
std::uint64_t description_bytes(const Problem& problem);
/// `version` is that of the file. Throws Error.
TableHeader decode_header(std::span<const std::uint8_t> description, std::uint32_t version);

}  // namespace cubetab
