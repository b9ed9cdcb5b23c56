cubetab_library(puzzle
  SOURCES canonical_sequences.cpp metric.cpp pieces.cpp problem.cpp puzzle.cpp reorienter.cpp sequence_automaton.cpp
  USES cubetab_base cubetab_group)
