cubetab_test(api SOURCES build_test.cpp search_test.cpp table_test.cpp USES cubetab::generate cubetab::solve cubetab_test_support)
cubetab_test(c SOURCES c_test.cpp USES cubetab::c_generate cubetab_test_support)
