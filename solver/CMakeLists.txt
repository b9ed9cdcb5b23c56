cubetab_library(solver SOURCES chain.cpp walk.cpp USES cubetab_reader cubetab_parse)
