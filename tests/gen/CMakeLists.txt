cubetab_test(engine SOURCES engine_test.cpp USES cubetab_job cubetab_describe cubetab_plain_search
             cubetab_short_spin)
