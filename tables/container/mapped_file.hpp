// A regular file, open and mapped for reading, that puts its name in every error.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/system/descriptor.hpp"
#include "core/system/mapping.hpp"

namespace cubetab {

class MappedFile {
 public:
  /// `noun` is what messages call the file.
  MappedFile(std::filesystem::path path, std::string_view noun);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::span<const std::uint8_t> bytes() const { return mapping_.bytes(); }

  /// Reads past the mapping, so that a pass over a large file leaves none of it resident in this process.
  void copy(std::uint64_t offset, std::span<std::uint8_t> out) const;
  void release_pages() const { mapping_.release_pages(); }

  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void damaged(std::string_view cause) const;

 private:
  [[noreturn]] void fail_to(std::string_view verb, int error) const;

  std::filesystem::path path_;
  std::string noun_;
  Descriptor descriptor_;
  Mapping mapping_;
};

}  // namespace cubetab
