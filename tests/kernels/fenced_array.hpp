// An array that ends at an inaccessible page, so that an overrun faults even where there is no sanitizer.
#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <new>
#include <span>
#include <vector>

namespace cubetab {

template <class T>
class FencedArray {
 public:
  template <class Make>
  FencedArray(std::size_t count, Make make) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    const std::size_t usable = (count * sizeof(T) + page - 1) / page * page;
    void* start = mmap(nullptr, usable + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    mapping_ = {static_cast<std::byte*>(start), usable + page};
    if (mprotect(&mapping_[usable], page, PROT_NONE) != 0) throw std::bad_alloc();
    items_ = {reinterpret_cast<T*>(&mapping_[usable]) - count, count};
    for (T& item : items_) item = make();
  }
  FencedArray(const FencedArray&) = delete;
  FencedArray& operator=(const FencedArray&) = delete;
  ~FencedArray() { munmap(mapping_.data(), mapping_.size()); }

  [[nodiscard]] T* data() const { return items_.data(); }
  [[nodiscard]] std::vector<T> copy() const { return {items_.begin(), items_.end()}; }

 private:
  std::span<std::byte> mapping_;
  std::span<T> items_;
};

}  // namespace cubetab
