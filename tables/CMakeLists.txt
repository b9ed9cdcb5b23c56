add_subdirectory(container)
cubetab_library(catalogue SOURCES catalogue.cpp USES cubetab_describe)
cubetab_library(reader
  SOURCES fields.cpp header.cpp layout_fields.cpp problem_fields.cpp table.cpp verify.cpp
  USES cubetab_core cubetab_container)
