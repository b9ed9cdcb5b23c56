#include "tables/format/checkpoint.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include "core/index/layout.hpp"
#include "core/index/page_index.hpp"
#include "tables/format/problem_fields.hpp"

namespace cubetab {

namespace {

// A value that may be absent is stored plus 1.
void write_settings(FieldWriter& out, const CheckpointHeader::Settings& settings) {
  out.number(settings.kind ? static_cast<std::uint64_t>(*settings.kind) + 1 : 0);
  out.number(settings.max_depth ? *settings.max_depth + 1 : 0);
  out.number(settings.symmetry ? 1 : 0);
}

}  // namespace

std::uint64_t CheckpointHeader::block_bytes() const {
  return (planes + 1) * index().shape().lines * (kLaneBits / 8);
}

std::uint64_t CheckpointHeader::payload_bytes() const {
  return index().blocks() * block_bytes();
}

std::string job_mark(const CheckpointHeader& header) {
  FieldWriter out;
  write_settings(out, header.settings);
  out.number(fingerprint(header.table.problem));
  return fmt::format("{:012x}", XXH3_64bits(out.written().data(), out.written().size()) >> 16U);
}

std::vector<std::uint8_t> encode_checkpoint(const CheckpointHeader& header) {
  FieldWriter out;
  write_settings(out, header.settings);
  out.number(header.planes);
  out.bytes(encode_header(header.table));
  return out.written();
}

CheckpointHeader decode_checkpoint(std::span<const std::uint8_t> description, std::uint32_t version) {
  FieldReader in(description);
  CheckpointHeader header;
  if (const std::uint64_t kind = in.number(version == 1 ? 2 : 3); kind != 0)
    header.settings.kind = static_cast<DistanceKind>(kind - 1);
  if (const std::uint64_t depth = in.number(); depth != 0) header.settings.max_depth = depth - 1;
  header.settings.symmetry = in.flag();
  header.planes = in.number(header.settings.kind ? 16 : 0);
  header.table = decode_header(in.bytes(), version);
  FieldReader::require(
      in.at_end() && page_index_of(header.table.addressing) != nullptr && !header.table.histogram.partial,
      "no search that can go on");
  return header;
}

}  // namespace cubetab
