cubetab_library(study SOURCES question.cpp study.cpp USES cubetab_build cubetab_report)
