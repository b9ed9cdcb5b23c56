cubetab_library(parse SOURCES scanner.cpp merge.cpp sequence.cpp syntax.cpp text.cpp utf8.cpp word_reader.cpp
                USES cubetab_core)
