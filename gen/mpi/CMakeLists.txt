cubetab_library(mpi_team SOURCES mpi_team.cpp USES cubetab_gen MPI::MPI_CXX)
