cubetab_test(space
  SOURCES counting_test.cpp goal_test_test.cpp stage_test.cpp view_test.cpp
  USES cubetab_plain_search cubetab_space cubetab_test_support)
