foreach(part container format probe verify stats report)
  add_subdirectory(${part})
endforeach()
cubetab_library(catalogue
  SOURCES catalogue.cpp condition.cpp solver_tables.cpp table_folder.cpp
  USES cubetab_builtin cubetab_describe cubetab_probe)
# Apart, so that a solver links no decoder.
cubetab_library(puzzle_files SOURCES puzzle_files.cpp USES cubetab_builtin cubetab_definition cubetab_system)
