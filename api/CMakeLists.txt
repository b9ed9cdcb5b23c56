cubetab_public_library(solve SOURCES conversions.cpp solve.cpp table.cpp USES cubetab_catalogue cubetab_solver)
cubetab_public_library(generate
  SOURCES build.cpp generate.cpp job.cpp request.cpp search.cpp
  USES cubetab_build cubetab_puzzle_files cubetab_solve)

add_subdirectory(c)
if(CUBETAB_PYTHON)
  add_subdirectory(python)
endif()
