// Marks the region of a file that may use an instruction set, and includes all that such a region needs.
//
// With -mavx2 on a whole file, its copy of a shared inline function (say std::min) may be the one that the
// linker keeps for the whole program. So every shared header comes before the region, where it is compiled
// for the baseline, and all code inside the region has internal linkage.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "kernels/instruction_sets.hpp"

#define CUBETAB_PRAGMA(text) _Pragma(#text)

#if defined(CUBETAB_EMULATED_INTRINSICS)
#define CUBETAB_BEGIN_TARGET(features)
#define CUBETAB_END_TARGET
#elif defined(__clang__)
#define CUBETAB_BEGIN_TARGET(features) \
  CUBETAB_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define CUBETAB_END_TARGET CUBETAB_PRAGMA(clang attribute pop)
#else
#define CUBETAB_BEGIN_TARGET(features) CUBETAB_PRAGMA(GCC push_options) CUBETAB_PRAGMA(GCC target(features))
#define CUBETAB_END_TARGET CUBETAB_PRAGMA(GCC pop_options)
#endif

// Arrays of vectors stay in registers only if their loops are unrolled, which GCC does not do at -O2.
#define CUBETAB_UNROLL CUBETAB_PRAGMA(GCC unroll 16)
