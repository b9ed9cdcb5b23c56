cubetab_library(input SOURCES assembly.cpp cube_reader.cpp fitting.cpp forms.cpp net.cpp rows.cpp USES cubetab_parse)
