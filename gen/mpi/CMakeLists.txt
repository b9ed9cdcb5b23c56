cubetab_library(mpi SOURCES mpi_communicator.cpp USES cubetab_blocks MPI::MPI_CXX)
