// The choice of an instruction set, on made-up machines and on this one.
#include "kernels/dispatch.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/error.hpp"

namespace cubetab {
namespace {

using enum Isa;

constexpr X86Registers kNehalem{0x0098E3BD, 0, 0, 0};
constexpr X86Registers kHaswell{0x7FFAFBFF, 0x000027AB, 0, 0x07};
constexpr X86Registers kSkylakeServer{0x7FFEFBFF, 0xD39FFFFB, 0x00000018, 0x2FF};
constexpr X86Registers kIceLake{0x7FFAFBBF, 0xF2BF27EF, 0x40405F4E, 0x2E7};

std::string refusal(std::string_view name, const CpuFeatures& cpu) {
  try {
    choose_isa(name, cpu);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Dispatch, EachGenerationGetsItsTier) {
  EXPECT_EQ(supported_isas(decode_features(kNehalem)), std::vector{kPortable});
  EXPECT_EQ(supported_isas(decode_features(kHaswell)), (std::vector{kPortable, kAvx2}));
  EXPECT_EQ(supported_isas(decode_features(kSkylakeServer)), (std::vector{kPortable, kAvx2, kAvx512bw}));
  EXPECT_EQ(supported_isas(decode_features(kIceLake)), (std::vector{kPortable, kAvx2, kAvx512bw, kAvx512}));
  EXPECT_EQ(supported_isas({.neon = true}), (std::vector{kPortable, kNeon}));
  EXPECT_EQ(choose_isa("auto", decode_features(kIceLake)), kAvx512);
  EXPECT_EQ(choose_isa("auto", {.neon = true}), kNeon);
}

TEST(Dispatch, MaskingOneBitFallsBackAndNamesIt) {
  struct Mask {
    std::uint32_t X86Registers::*word;
    unsigned bit;
    Isa best;
    std::string_view named;
  };
  using R = X86Registers;
  for (const Mask& mask : std::initializer_list<Mask>{{&R::leaf7_ecx, 1, kAvx512bw, "lacks AVX512VBMI"},
                                                      {&R::leaf7_ecx, 8, kAvx512bw, "lacks GFNI"},
                                                      {&R::leaf7_ecx, 14, kAvx512bw, "lacks AVX512VPOPCNTDQ"},
                                                      {&R::leaf7_ebx, 30, kAvx2, "lacks AVX512BW"},
                                                      {&R::leaf7_ebx, 16, kAvx2, "lacks AVX512F"},
                                                      {&R::xcr0, 5, kAvx2, "ZMM registers"},
                                                      {&R::xcr0, 6, kAvx2, "ZMM registers"},
                                                      {&R::xcr0, 7, kAvx2, "ZMM registers"},
                                                      {&R::leaf7_ebx, 5, kPortable, "lacks AVX2"},
                                                      {&R::leaf1_ecx, 28, kPortable, "lacks AVX2"},
                                                      {&R::leaf1_ecx, 27, kPortable, "YMM registers"},
                                                      {&R::xcr0, 1, kPortable, "YMM registers"},
                                                      {&R::xcr0, 2, kPortable, "YMM registers"}}) {
    X86Registers registers = kIceLake;
    registers.*mask.word &= ~(1U << mask.bit);
    const CpuFeatures cpu = decode_features(registers);
    EXPECT_EQ(choose_isa("auto", cpu), mask.best) << mask.named;
    EXPECT_TRUE(refusal("avx512", cpu).ends_with(mask.named)) << refusal("avx512", cpu);
  }
}

TEST(Dispatch, ARefusalListsAllThatIsMissing) {
  EXPECT_EQ(refusal("avx512", decode_features(kSkylakeServer)),
            "cannot use the instruction set avx512: this CPU lacks AVX512VBMI, AVX512VPOPCNTDQ, GFNI");
  EXPECT_EQ(refusal("neon", decode_features(kIceLake)),
            "cannot use the instruction set neon: this CPU lacks NEON");
}

TEST(Dispatch, AnUnknownNameListsTheChoices) {
  EXPECT_EQ(refusal("sse2", {}),
            "unknown instruction set 'sse2': the choices are auto, portable, avx2, avx512bw, avx512, neon");
  EXPECT_THROW(choose_isa(""), InputError);
}

TEST(Dispatch, ThisMachineGetsDistinctKernelsForWhatItSupportsAndNoOthers) {
  const std::vector<Isa> supported = supported_isas();
  std::set<const Kernels*> distinct;
  for (const Isa isa : {kPortable, kAvx2, kAvx512bw, kAvx512, kNeon}) {
    if (std::find(supported.begin(), supported.end(), isa) == supported.end()) {
      EXPECT_THROW(kernels_for(isa), InputError);
    } else {
      EXPECT_EQ(choose_isa(isa_name(isa)), isa);
      distinct.insert(&kernels_for(isa));
    }
  }
  EXPECT_EQ(distinct.size(), supported.size());
}

TEST(Dispatch, DetectionAgreesWithTheCompiler) {
  const Isa best = choose_isa("auto");
#if defined(__x86_64__)
  EXPECT_EQ(best >= kAvx2, static_cast<bool>(__builtin_cpu_supports("avx2")));
  EXPECT_EQ(best >= kAvx512bw, static_cast<bool>(__builtin_cpu_supports("avx512bw")));
  EXPECT_EQ(best == kAvx512, __builtin_cpu_supports("avx512vbmi") &&
                                 __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("gfni"));
#elif defined(__aarch64__)
  EXPECT_EQ(best, kNeon);
#else
  EXPECT_EQ(best, kPortable);
#endif
}

}  // namespace
}  // namespace cubetab
