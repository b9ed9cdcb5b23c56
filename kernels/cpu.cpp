#include "kernels/cpu.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace cubetab {
namespace {

constexpr bool has_bit(std::uint32_t word, unsigned bit) {
  return (word >> bit & 1U) != 0;
}

/// In leaf 1: the operating system has enabled xgetbv, which otherwise faults.
constexpr unsigned kOsXsaveBit = 27;
constexpr unsigned kAvxBit = 28;
/// In XCR0: the XMM and YMM state; and with them the masks, the upper halves and ZMM16 to ZMM31.
constexpr std::uint32_t kYmmState = 0x06;
constexpr std::uint32_t kZmmState = 0xE6;

CpuFeatures detect_features() {
#if defined(__x86_64__)
  X86Registers registers;
  std::uint32_t eax = 0;
  std::uint32_t ebx = 0;
  std::uint32_t edx = 0;
  // Both leave their outputs alone if the leaf does not exist.
  __get_cpuid(1, &eax, &ebx, &registers.leaf1_ecx, &edx);
  __get_cpuid_count(7, 0, &eax, &registers.leaf7_ebx, &registers.leaf7_ecx, &edx);
  if (has_bit(registers.leaf1_ecx, kOsXsaveBit)) {
    __asm__ volatile("xgetbv" : "=a"(registers.xcr0), "=d"(edx) : "c"(0));
  }
  return decode_features(registers);
#elif defined(__aarch64__)
  return {.neon = true};
#else
  return {};
#endif
}

}  // namespace

CpuFeatures decode_features(const X86Registers& registers) {
  const std::uint32_t saved = has_bit(registers.leaf1_ecx, kOsXsaveBit) ? registers.xcr0 : 0;
  return {.avx2 = has_bit(registers.leaf1_ecx, kAvxBit) && has_bit(registers.leaf7_ebx, 5),
          .avx512f = has_bit(registers.leaf7_ebx, 16),
          .avx512bw = has_bit(registers.leaf7_ebx, 30),
          .avx512vbmi = has_bit(registers.leaf7_ecx, 1),
          .avx512vpopcntdq = has_bit(registers.leaf7_ecx, 14),
          .gfni = has_bit(registers.leaf7_ecx, 8),
          .os_saves_ymm = (saved & kYmmState) == kYmmState,
          .os_saves_zmm = (saved & kZmmState) == kZmmState};
}

const CpuFeatures& this_cpu() {
  // Asked once, because cpuid traps to the hypervisor on a virtual machine.
  static const CpuFeatures features = detect_features();
  return features;
}

}  // namespace cubetab
