add_subdirectory(plan)
cubetab_library(gen
  SOURCES buffer.cpp distances.cpp levels.cpp parallel.cpp schedule.cpp search.cpp sweep.cpp
  USES cubetab_plan cubetab_kernels OpenMP::OpenMP_CXX)
