cubetab_test(probe SOURCES probe_test.cpp rows_test.cpp USES cubetab_build cubetab_plain_search cubetab_test_support)
