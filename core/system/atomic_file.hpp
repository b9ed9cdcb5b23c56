// Writes a file that appears at its path whole and durable, or not at all.
//
// Until commit() the previous file is untouched. Any number of writers may aim at one path; the last to
// commit wins. Every failure throws an Error that names the path and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "core/system/file_writer.hpp"

namespace cubetab {

/// A hidden name in `folder` that no other file has.
std::filesystem::path unique_name(const std::filesystem::path& folder);

/// Where `path` leads if it is a symbolic link, whether or not a file is there yet.
std::filesystem::path behind_links(std::filesystem::path path);

class AtomicFile {
 public:
  enum class Temporary : std::uint8_t {
    /// No name until the commit, so a killed process leaves nothing. Falls back to kNamed, as on NFS.
    kUnnamed,
    /// A hidden file beside the target, `.cubetab-*.tmp`.
    kNamed,
  };

  /// Creates missing folders. A symbolic link stays, and the file behind it is replaced.
  explicit AtomicFile(const std::filesystem::path& path, Temporary temporary = Temporary::kUnnamed);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  /// Discards whatever was not committed.
  ~AtomicFile();

  void append(std::span<const std::uint8_t> bytes) { writer_.write(bytes); }
  [[nodiscard]] FileWriter& writer() { return writer_; }

  /// Syncs the file, and returns a hidden name by which other processes can write parts of it.
  std::string share();
  /// Opens the file that another process shares for `path`; nothing if this one does not see it. What is
  /// written must be synced before that process commits.
  static std::optional<FileWriter> join(const std::filesystem::path& path, const std::string& shared_name);

  /// Syncs the file, renames it and syncs the folder. Nothing may follow it.
  void commit();

 private:
  void create_folder(const std::filesystem::path& folder) const;
  void sync_folder(const std::filesystem::path& folder) const;
  [[nodiscard]] std::string link_source() const;

  std::filesystem::path target_;
  std::filesystem::path folder_;
  /// Empty while there is no name to remove.
  std::filesystem::path temporary_;
  FileWriter writer_;
};

/// Throws as writing `path` would, and leaves nothing but its folders.
inline void require_writable(const std::filesystem::path& path) {
  static_cast<void>(AtomicFile(path));
}

}  // namespace cubetab
