// A file that grows at its end, and that one process at a time holds. Every failure throws an Error that
// names the path and the cause.
#pragma once

#include "core/system/file_writer.hpp"

namespace cubetab {

class LogFile {
 public:
  /// Creates it, and its folders, if they are missing.
  explicit LogFile(const std::filesystem::path& path);

  /// A kill of the process loses none of it.
  void append(std::string_view text);
  void drop_last(std::uint64_t bytes);
  void sync() const { writer_.sync(); }

 private:
  FileWriter writer_;
  std::uint64_t size_ = 0;
};

}  // namespace cubetab
