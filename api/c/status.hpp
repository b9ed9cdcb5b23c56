// Turns exceptions into the statuses of the C interface.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <new>
#include <string_view>

#include "cubetab/cubetab.h"
#include "cubetab/error.hpp"

namespace cubetab::api {

inline cubetab_status failure(cubetab_status status, std::string_view message,
                              cubetab_error* error) noexcept {
  if (error == nullptr) return status;
  std::size_t size = std::min(message.size(), sizeof error->message - 1);
  // The cut falls before a character, not within one.
  while (size > 0 && size < message.size() && (static_cast<unsigned char>(message[size]) & 0xc0U) == 0x80)
    --size;
  error->message[message.copy(error->message, size)] = '\0';
  return status;
}

inline cubetab_status status_of(v2::Error::Kind kind) {
  using Kind = v2::Error::Kind;
  switch (kind) {
    case Kind::kBadInput:
      return CUBETAB_BAD_INPUT;
    case Kind::kMissingTable:
      return CUBETAB_MISSING_TABLE;
    case Kind::kOutOfMemory:
      return CUBETAB_OUT_OF_MEMORY;
    case Kind::kStopped:
      return CUBETAB_STOPPED;
    case Kind::kGaveUp:
      return CUBETAB_GAVE_UP;
    case Kind::kFailure:
      break;
  }
  return CUBETAB_FAILURE;
}

/// Runs `work`, unless one of the `needed` pointers is null.
template <class Work>
cubetab_status guarded(std::initializer_list<const void*> needed, cubetab_error* error, Work work) noexcept {
  if (std::ranges::count(needed, nullptr) != 0) return failure(CUBETAB_BAD_INPUT, "a pointer is NULL", error);
  try {
    work();
    return CUBETAB_OK;
  } catch (const v2::Error& fault) {
    return failure(status_of(fault.kind()), fault.what(), error);
  } catch (const std::bad_alloc&) {
    return failure(CUBETAB_OUT_OF_MEMORY, "out of memory", error);
  } catch (const std::exception& fault) {
    return failure(CUBETAB_FAILURE, fault.what(), error);
  } catch (...) {
    return failure(CUBETAB_FAILURE, "an exception of unknown type", error);
  }
}

}  // namespace cubetab::api
