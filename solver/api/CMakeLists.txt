cubetab_public_library(solve SOURCES solve.cpp USES cubetab_solver)
