// What the processor and the operating system support, as plain data that a test can make up.
#pragma once

#include <cstdint>

namespace cubetab {

struct CpuFeatures {
  bool neon = false;
  bool avx2 = false;
  bool avx512f = false;
  bool avx512bw = false;
  bool avx512vbmi = false;
  bool avx512vpopcntdq = false;
  bool gfni = false;
  /// Whether the operating system saves the 256-bit registers, and the 512-bit and mask registers.
  bool os_saves_ymm = false;
  bool os_saves_zmm = false;
  bool operator==(const CpuFeatures&) const = default;
};

/// What cpuid and xgetbv report; 0 for a leaf or register that does not exist.
struct X86Registers {
  std::uint32_t leaf1_ecx = 0;
  std::uint32_t leaf7_ebx = 0;
  std::uint32_t leaf7_ecx = 0;
  std::uint32_t xcr0 = 0;
};

CpuFeatures decode_features(const X86Registers& registers);

/// The machine that this process runs on.
const CpuFeatures& this_cpu();

}  // namespace cubetab
