add_subdirectory(parse)
cubetab_test(core SOURCES core_test.cpp USES cubetab_describe)
