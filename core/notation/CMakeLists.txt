cubetab_library(notation
  SOURCES characters.cpp layers.cpp merge.cpp move_notation.cpp rotations.cpp scanner.cpp sequence.cpp
          sequence_reader.cpp slices.cpp syntax.cpp word_reader.cpp USES cubetab_puzzle ${CUBETAB_FMT})
target_include_directories(cubetab_notation SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
