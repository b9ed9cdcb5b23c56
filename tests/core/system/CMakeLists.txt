cubetab_test(system
  SOURCES atomic_file_test.cpp crew_test.cpp memory_test.cpp pipeline_test.cpp
  USES cubetab_system cubetab_test_support)
