cubetab_library(study SOURCES study.cpp USES cubetab_build cubetab_report)
