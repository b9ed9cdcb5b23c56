cubetab_library(parallel
  SOURCES parallel.cpp pinning.cpp team.cpp
  USES cubetab_kernels cubetab_puzzle cubetab_topology OpenMP::OpenMP_CXX)
foreach(part plan blocks indexed ranked sorted spill build study coset)
  add_subdirectory(${part})
endforeach()
if(MPI_CXX_FOUND)
  add_subdirectory(mpi)
endif()
