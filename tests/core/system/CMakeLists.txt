cubetab_test(system
  SOURCES atomic_file_test.cpp cpu_set_test.cpp crew_test.cpp limits_test.cpp pipeline_test.cpp
  USES cubetab_system cubetab_test_support)
target_link_options(test_system PRIVATE LINKER:--wrap=sched_getaffinity)
