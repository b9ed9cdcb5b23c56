// The members of a cluster write one container, each its own part, with the bytes that one process would
// give.
//
// Where a member's frames go depends on how well all earlier ones compress. So each first compresses its part
// to learn its length, while the leader already writes its own. A member keeps what it has memory for, and
// compresses the rest again as it writes. One that does not see the leader's folder sends its part there.
#pragma once

#include <filesystem>

#include "gen/blocks/communicator.hpp"
#include "tables/container/frame_encoding.hpp"

namespace cubetab {

/// Who has which part of a payload.
struct Shares {
  /// Never null.
  const Communicator* members = &alone();
  /// The payload is so many pages of one length, and each member has its own.
  std::size_t pages = 1;
  /// The memory in which this member may keep frames.
  std::uint64_t spare_bytes = 0;
};

/// As write_container. `own` is asked for this member's pages alone. If any member fails, all throw its
/// Error.
void write_shared(const std::filesystem::path& path, const Blueprint& blueprint, const Shares& shares,
                  unsigned threads, const Fill& own);

}  // namespace cubetab
