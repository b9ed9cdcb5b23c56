#include "core/system/mapping.hpp"

#include <sys/mman.h>

#include <cerrno>
#include <system_error>

namespace cubetab {
namespace {

// MADV_POPULATE_WRITE (Linux 5.14) and MADV_COLLAPSE (6.1), which older C libraries do not name. Older
// kernels refuse them, at no cost but speed.
constexpr int kPopulateWrite = 23;
constexpr int kCollapse = 25;

std::size_t whole_huge_pages(std::size_t size) {
  return (size + kHugePage - 1) / kHugePage * kHugePage;
}

}  // namespace

void release(std::span<std::uint8_t> pages) {
  ::madvise(pages.data(), pages.size(), MADV_DONTNEED);
}

void Mapping::Unmap::operator()(void* region) const {
  ::munmap(region, length);
}

Mapping::Mapping(std::size_t length, int protection, int flags, int descriptor) : size_(length) {
  void* region = ::mmap(nullptr, length, protection, flags, descriptor, 0);
  if (region == MAP_FAILED) throw std::system_error(errno, std::generic_category());
  region_ = {region, Unmap{length}};
  start_ = static_cast<std::uint8_t*>(region);
}

Mapping Mapping::of_file(int descriptor, std::size_t size) {
  if (size == 0) return {};
  return {size, PROT_READ, MAP_SHARED, descriptor};
}

Mapping Mapping::of_zeros(std::size_t size, Placement placement) {
  if (size == 0) return {};
  const bool dense = placement == Placement::kDense;
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | (dense ? 0 : MAP_NORESERVE);
  // From half a huge page on, clearing the rest of it takes less time than the small faults would.
  if (dense && size < kHugePage / 2) return {size, PROT_READ | PROT_WRITE, flags, -1};

  Mapping room(whole_huge_pages(size) + kHugePage, PROT_READ | PROT_WRITE, flags, -1);
  // Where huge pages are the default, each scattered write would otherwise cost 2 MiB.
  if (!dense) ::madvise(room.start_, room.size_, MADV_NOHUGEPAGE);
  const auto address = reinterpret_cast<std::uintptr_t>(room.start_);
  room.start_ += whole_huge_pages(address) - address;
  room.size_ = size;
  if (dense) ::madvise(room.start_, (size + kHugePage / 2) / kHugePage * kHugePage, MADV_HUGEPAGE);
  return room;
}

void Mapping::release_pages() const {
  release(bytes());
}

void Mapping::prefer_huge_pages() const {
  // Clearing one huge page takes about as long as faulting in an eighth of it in small ones.
  if (size_ >= kHugePage / 8) ::madvise(start_, whole_huge_pages(size_), MADV_HUGEPAGE);
}

void Mapping::merge_small_pages() const {
  if (size_ >= kHugePage) ::madvise(start_, whole_huge_pages(size_), kCollapse);
}

void Mapping::populate(std::size_t offset, std::size_t size) const {
  ::madvise(start_ + offset, size, kPopulateWrite);
}

}  // namespace cubetab
