// Stands in for the compiler's header, so that the AVX-512 kernels run on any machine through SIMDe.
#pragma once

#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
// Inlined into the unrolled loops, the emulations take minutes to compile.
#define SIMDE_NO_INLINE
#include <simde/x86/avx512.h>
#include <simde/x86/gfni.h>
