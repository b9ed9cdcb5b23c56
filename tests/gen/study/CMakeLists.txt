cubetab_test(study
  SOURCES exact_test.cpp neutral_test.cpp practice_test.cpp study_test.cpp
  USES cubetab_plain_search cubetab_study cubetab_test_support)
