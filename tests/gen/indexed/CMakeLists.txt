cubetab_test(indexed
  SOURCES cluster_test.cpp engine_test.cpp numa_test.cpp parallel_test.cpp search_test.cpp ways_test.cpp
  USES cubetab_build cubetab_plain_search cubetab_test_support cubetab_verify)
