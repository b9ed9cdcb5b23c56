// The kernel table that each instruction set's file defines. Only those of the build's architecture exist,
// and calling one that the CPU lacks is fatal: outside this folder, go through dispatch.hpp.
#pragma once

#include "kernels/kernels.hpp"

namespace cubetab {

extern const Kernels kPortableKernels;
extern const Kernels kAvx2Kernels;
extern const Kernels kAvx512bwKernels;
extern const Kernels kAvx512Kernels;
extern const Kernels kNeonKernels;

}  // namespace cubetab
