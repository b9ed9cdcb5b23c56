cubetab_library(stats
  SOURCES fixed_states.cpp joint.cpp scan_meeting.cpp symmetry_classes.cpp tally.cpp
  USES cubetab_builtin cubetab_probe)
