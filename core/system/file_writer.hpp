// Writes to an open file, and has the disk work meanwhile. Every failure throws an Error that names the file
// and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

#include "core/system/descriptor.hpp"

namespace cubetab {

class FileWriter {
 public:
  /// `name` is what messages call the file.
  explicit FileWriter(std::filesystem::path name, Descriptor descriptor = Descriptor())
      : name_(std::move(name)), descriptor_(std::move(descriptor)) {}

  [[nodiscard]] const Descriptor& descriptor() const { return descriptor_; }
  /// Where the next bytes go. It may be past the end.
  void seek(std::uint64_t offset);
  void write(std::span<const std::uint8_t> bytes);
  /// Waits until all is on the disk.
  void sync() const;

  [[noreturn]] void fail(std::string_view what, int error) const;

 private:
  /// So that the final sync has little left to do.
  void start_write_back();

  std::filesystem::path name_;
  Descriptor descriptor_;
  std::uint64_t offset_ = 0;
  std::uint64_t written_back_ = 0;
};

}  // namespace cubetab
