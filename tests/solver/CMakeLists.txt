cubetab_test(solver
  SOURCES optimal_test.cpp piece_probe_test.cpp random_solving_test.cpp walk_test.cpp
  USES cubetab_build cubetab_plain_search cubetab_puzzle_files cubetab_test_support)
