cubetab_library(stats SOURCES joint.cpp symmetry_classes.cpp tally.cpp USES cubetab_probe)
