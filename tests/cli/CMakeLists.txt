cubetab_library(test_cli SOURCES run.cpp USES cubetab_test_support)
target_link_libraries(cubetab_test_cli PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(cubetab_test_cli PRIVATE CUBETAB_PROGRAM="$<TARGET_FILE:cubetab>")
target_compile_options(cubetab_test_cli PRIVATE -O0)
add_dependencies(cubetab_test_cli cubetab)

cubetab_test(cli
  SOURCES answers_test.cpp asking_test.cpp bench_test.cpp brought_test.cpp coset_test.cpp describe_test.cpp
          distributions_test.cpp exporting_test.cpp figures_test.cpp
          input_test.cpp keeping_test.cpp names_test.cpp options_test.cpp promises_test.cpp puzzles_test.cpp
          report_test.cpp resume_test.cpp searching_test.cpp solve_test.cpp spaces_test.cpp spill_test.cpp
          tableless_test.cpp tables_test.cpp
  USES cubetab_test_cli cubetab_bench cubetab_build)
# The work of these is the program's, and they are the slowest to compile.
target_compile_options(test_cli PRIVATE -O0)
cubetab_test(published SOURCES published_test.cpp USES cubetab_test_cli LABEL large)
cubetab_test(slow SOURCES slow_test.cpp USES cubetab_test_cli LABEL slow)
if(TARGET cubetab-mpi)
  target_compile_definitions(test_cli PRIVATE CUBETAB_MPIRUN="${MPIEXEC_EXECUTABLE}")
  add_dependencies(test_cli cubetab-mpi)
endif()
