cubetab_library(describe SOURCES description.cpp move_list.cpp piece_goals.cpp USES cubetab_parse)
