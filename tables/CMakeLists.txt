add_subdirectory(container)
cubetab_library(catalogue SOURCES catalogue.cpp USES cubetab_describe)
cubetab_library(reader
  SOURCES fields.cpp goal_looks.cpp header.cpp layout_fields.cpp level.cpp states.cpp checkpoint.cpp problem_fields.cpp records.cpp table.cpp
          verify.cpp verify_records.cpp
  USES cubetab_core cubetab_container)
