cubetab_library(core SOURCES
  board.cpp builtin.cpp coordinate.cpp count.cpp cube.cpp group.cpp holding.cpp index.cpp key_set.cpp layout.cpp named_slots.cpp
  permutation.cpp problem.cpp puzzle.cpp steps.cpp unranker.cpp view.cpp)
add_subdirectory(parse)
add_subdirectory(describe)
