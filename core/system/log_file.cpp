#include "core/system/log_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

#include "core/error.hpp"

namespace cubetab {
namespace {

Descriptor open_or_create(const std::filesystem::path& path) {
  std::error_code found_by_opening;
  create_directories(path.parent_path(), found_by_opening);
  Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!file.is_open()) {
    const int error = errno;
    FileWriter(path).fail("cannot open", error);
  }
  return file;
}

}  // namespace

LogFile::LogFile(const std::filesystem::path& path) : writer_(path, open_or_create(path)) {
  const int file = writer_.descriptor().get();
  // Some cluster file systems have no locks, and that is no reason to refuse them.
  if (::flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw Error(path.string() + " is in use by another process");
  struct stat status {};
  if (::fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
    throw Error(path.string() + " is no plain file");
  size_ = static_cast<std::uint64_t>(status.st_size);
}

void LogFile::append(std::string_view text) {
  writer_.seek(size_);
  writer_.write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
  size_ += text.size();
}

void LogFile::drop_last(std::uint64_t bytes) {
  size_ -= bytes;
  if (::ftruncate(writer_.descriptor().get(), static_cast<off_t>(size_)) != 0)
    writer_.fail("cannot write", errno);
}

}  // namespace cubetab
