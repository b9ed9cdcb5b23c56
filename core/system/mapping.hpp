// Owns a range of virtual memory: a file to read, or zeros that take memory only where they are written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace cubetab {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;

/// How the pages of anonymous memory are placed.
enum class Placement : std::uint8_t {
  /// All of it will be written, so it gets huge pages where the system gives them. Each is placed when it is
  /// first written, and so ends up near the thread that owns it.
  kDense,
  /// Perhaps only a few places will be: it starts in small pages, but is aligned for huge ones.
  kScattered,
};

/// Gives some whole pages of a mapping back to the system. Those of a mapping of zeros are zeros again.
void release(std::span<std::uint8_t> pages);

/// Both ways to make one throw std::system_error, and give an empty mapping for a size of 0.
class Mapping {
 public:
  Mapping() = default;
  /// Read-only, and shared with other processes.
  static Mapping of_file(int descriptor, std::size_t size);
  static Mapping of_zeros(std::size_t size, Placement placement);

  [[nodiscard]] std::span<std::uint8_t> bytes() const { return {start_, size_}; }

  /// For a file: what has been read of it no longer counts as this process's memory. It can be read again.
  void release_pages() const;

  // Hints for scattered memory.
  /// It is about to be filled.
  void prefer_huge_pages() const;
  /// It is filled, and was partly written before prefer_huge_pages().
  void merge_small_pages() const;
  /// Takes the page faults of a range in one system call.
  void populate(std::size_t offset, std::size_t size) const;

 private:
  struct Unmap {
    std::size_t length;
    void operator()(void* region) const;
  };

  Mapping(std::size_t length, int protection, int flags, int descriptor);

  std::unique_ptr<void, Unmap> region_{nullptr, Unmap{0}};
  std::uint8_t* start_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace cubetab
