cubetab_test(engine SOURCES engine_test.cpp parallel_test.cpp USES cubetab_job cubetab_catalogue cubetab_plain_search
             cubetab_short_spin)
cubetab_test(sorted SOURCES sorted_test.cpp USES cubetab_sorted cubetab_solver cubetab_container_writer
             cubetab_describe cubetab_plain_search cubetab_short_spin)
