// A vector whose new elements have no value yet. Threads that fill it then take its page faults too, which a
// plain vector leaves to the one thread that makes it.
#pragma once

#include <memory>
#include <vector>

namespace cubetab {

template <class T>
struct UnsetAllocator : std::allocator<T> {
  template <class Element>
  void construct(Element* place) {
    ::new (static_cast<void*>(place)) Element;
  }
  template <class Element, class Value>
  void construct(Element* place, Value&& value) {
    std::construct_at(place, std::forward<Value>(value));
  }
};

template <class T>
using UnsetVector = std::vector<T, UnsetAllocator<T>>;

}  // namespace cubetab
