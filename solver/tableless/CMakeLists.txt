find_path(CADICAL_INCLUDE cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
cubetab_library(tableless SOURCES anneal.cpp bounded.cpp child.cpp cnf.cpp neighbours.cpp question.cpp sat.cpp smt.cpp
                USES cubetab_parse)
target_include_directories(cubetab_tableless SYSTEM PRIVATE ${CADICAL_INCLUDE})
target_link_libraries(cubetab_tableless PRIVATE ${CADICAL_LIBRARY})
