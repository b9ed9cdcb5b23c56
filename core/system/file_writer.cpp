#include "core/system/file_writer.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <cerrno>
#include <system_error>

#include "core/error.hpp"

namespace cubetab {
namespace {

/// The disk works while the rest is computed, and the final fsync waits for about this much.
constexpr std::uint64_t kWriteBackSize = std::uint64_t{1} << 20U;

bool exceeds_size_limit(std::uint64_t size) {
  rlimit limit{};
  return ::getrlimit(RLIMIT_FSIZE, &limit) == 0 && size > limit.rlim_cur;
}

}  // namespace

void FileWriter::seek(std::uint64_t offset) {
  if (::lseek(descriptor_.get(), static_cast<off_t>(offset), SEEK_SET) < 0) fail("cannot write", errno);
  offset_ = written_back_ = offset;
}

void FileWriter::write(std::span<const std::uint8_t> bytes) {
  // A write past the limit would raise SIGXFSZ, and a library must not change how signals are handled.
  if (exceeds_size_limit(offset_ + bytes.size())) fail("cannot write", EFBIG);
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_.get(), bytes.data(), bytes.size());
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) fail("cannot write", count < 0 ? errno : ENOSPC);
    bytes = bytes.subspan(static_cast<std::size_t>(count));
    offset_ += static_cast<std::uint64_t>(count);
  }
  start_write_back();
}

void FileWriter::sync() const {
  if (::fsync(descriptor_.get()) != 0) fail("cannot write", errno);
}

void FileWriter::start_write_back() {
  // Whole units only, so that no page is written twice. Errors are left for fsync to report.
  const std::uint64_t end = offset_ / kWriteBackSize * kWriteBackSize;
  if (end <= written_back_) return;
  ::sync_file_range(descriptor_.get(), static_cast<off_t>(written_back_),
                    static_cast<off_t>(end - written_back_), SYNC_FILE_RANGE_WRITE);
  written_back_ = end;
}

void FileWriter::fail(std::string_view what, int error) const {
  throw Error(fmt::format("{}: {}: {}", name_.string(), what, std::generic_category().message(error)));
}

}  // namespace cubetab
