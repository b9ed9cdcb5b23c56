cubetab_library(core SOURCES permutation.cpp puzzle.cpp named_slots.cpp cube.cpp)
add_subdirectory(parse)
