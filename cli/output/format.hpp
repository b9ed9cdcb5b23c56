// How results look.
#pragma once

#include "tables/report/format.hpp"

namespace cubetab::cli {

enum class Colour : std::uint8_t { kAuto, kAlways, kNever };

}  // namespace cubetab::cli
