cubetab_test(coset
  SOURCES coset_test.cpp many_test.cpp seeds_test.cpp
  USES cubetab_coset cubetab_plain_search cubetab_puzzle_files cubetab_test_support)
