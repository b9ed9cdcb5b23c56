// A large array of zeros, straight from the operating system.
#pragma once

#include <string>
#include <system_error>

#include "core/error.hpp"
#include "core/system/mapping.hpp"

namespace cubetab {

template <class T>
class Buffer {
 public:
  Buffer() = default;
  /// Throws Error if the memory cannot be had.
  explicit Buffer(std::size_t count) {
    try {
      mapping_ = Mapping::of_zeros(count * sizeof(T), Placement::kDense);
    } catch (const std::system_error&) {
      throw Error("out of memory: cannot allocate " + std::to_string(count * sizeof(T)) + " bytes");
    }
  }
  [[nodiscard]] T* data() const { return reinterpret_cast<T*>(mapping_.bytes().data()); }
  [[nodiscard]] std::span<std::uint8_t> bytes() const { return mapping_.bytes(); }
  [[nodiscard]] T& operator[](std::size_t place) const { return data()[place]; }

 private:
  Mapping mapping_;
};

}  // namespace cubetab
