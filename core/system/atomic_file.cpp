#include "core/system/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <random>

#include "core/error.hpp"

namespace cubetab {
namespace {

namespace fs = std::filesystem;

// The umask narrows these.
constexpr mode_t kFileMode = 0666;
constexpr mode_t kFolderMode = 0777;

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

}  // namespace

// Random, because processes on different machines may share a folder.
fs::path unique_name(const fs::path& folder) {
  std::random_device random;
  return folder / fmt::format(".cubetab-{:08x}{:08x}{:08x}.tmp", random(), random(), random());
}

fs::path behind_links(fs::path path) {
  // The kernel's own limit; past it, the links run in a circle.
  constexpr int kMaxLinks = 40;
  std::error_code unknown;
  for (int links = 0; links < kMaxLinks && fs::is_symlink(path, unknown); ++links)
    path = path.parent_path() / fs::read_symlink(path);
  return path;
}

AtomicFile::AtomicFile(const fs::path& path, Temporary temporary)
    : target_(behind_links(path)), folder_(folder_of(target_)), writer_(path) {
  // Refused before any work is done; a rename would even replace a device.
  struct stat status {};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  if (!target_.has_filename() || (exists ? !S_ISREG(status.st_mode) : errno == ELOOP)) {
    throw Error(fmt::format("{}: cannot write: it is not a regular file", path.string()));
  }
  create_folder(folder_);
  if (temporary == Temporary::kUnnamed) {
    writer_ =
        FileWriter(path, Descriptor(::open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kFileMode)));
    if (writer_.descriptor().is_open() && ::access(link_source().c_str(), F_OK) == 0) return;
  }
  temporary_ = unique_name(folder_);
  const int opened = ::open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kFileMode);
  if (opened < 0) writer_.fail("cannot write in its folder", errno);
  writer_ = FileWriter(path, Descriptor(opened));
}

AtomicFile::~AtomicFile() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

std::string AtomicFile::share() {
  writer_.sync();
  if (temporary_.empty()) {
    const std::string source = link_source();
    fs::path name = unique_name(folder_);
    if (::linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0)
      writer_.fail("cannot write in its folder", errno);
    temporary_ = std::move(name);
  }
  return temporary_.filename();
}

std::optional<FileWriter> AtomicFile::join(const fs::path& path, const std::string& shared_name) {
  Descriptor file(::open((folder_of(behind_links(path)) / shared_name).c_str(), O_WRONLY | O_CLOEXEC));
  return file.is_open() ? std::optional(FileWriter(path, std::move(file))) : std::nullopt;
}

void AtomicFile::commit() {
  // A link cannot replace a file, so it takes a name of its own for an instant.
  share();
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0)
    writer_.fail("cannot move the new file into place", errno);
  temporary_.clear();
  sync_folder(folder_);
}

void AtomicFile::create_folder(const fs::path& folder) const {
  // Whatever else is wrong with the folder shows when the file is created in it.
  if (::access(folder.c_str(), F_OK) == 0 || errno != ENOENT) return;
  const fs::path parent = folder_of(folder);
  if (parent != folder) create_folder(parent);
  if (::mkdir(folder.c_str(), kFolderMode) != 0 && errno != EEXIST) {
    const int error = errno;
    writer_.fail("cannot create the folder " + folder.string(), error);
  }
  sync_folder(parent);
}

void AtomicFile::sync_folder(const fs::path& folder) const {
  const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (opened.is_open() && ::fsync(opened.get()) == 0) return;
  // A folder may allow writing but not reading, and some file systems cannot sync one.
  if (errno != EACCES && errno != EINVAL) writer_.fail("cannot sync its folder", errno);
}

/// The only way to name an unnamed file without privileges.
std::string AtomicFile::link_source() const {
  return fmt::format("/proc/self/fd/{}", writer_.descriptor().get());
}

}  // namespace cubetab
