cubetab_library(plan
  SOURCES analysis.cpp cost.cpp goals.cpp orbit.cpp parity.cpp pieces.cpp planner.cpp refinement.cpp schemes.cpp sides.cpp space.cpp split.cpp
          symmetry.cpp trial.cpp
  USES cubetab_core)
# Fused multiply-adds round differently, and every machine must choose the same layout.
target_compile_options(cubetab_plan PRIVATE -ffp-contract=off)
