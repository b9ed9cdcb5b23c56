add_subdirectory(plan)
add_subdirectory(sorted)
cubetab_library(gen
  SOURCES buffer.cpp distances.cpp levels.cpp parallel.cpp pinning.cpp schedule.cpp search.cpp shuffles.cpp sweep.cpp team.cpp
  USES cubetab_plan cubetab_kernels OpenMP::OpenMP_CXX)

# For programs; short_spin.cpp says why.
add_library(cubetab_short_spin OBJECT EXCLUDE_FROM_ALL short_spin.cpp)
cubetab_configure(cubetab_short_spin)

if(MPI_CXX_FOUND)
  add_subdirectory(mpi)
endif()
