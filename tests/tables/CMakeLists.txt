add_subdirectory(container)

cubetab_test(tables
  SOURCES fixtures_test.cpp table_test.cpp
  USES cubetab_catalogue cubetab_job cubetab_solver cubetab_test_support)
