find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

# cubetab_test(NAME SOURCES a.cpp ... USES target ... [LABEL slow]) defines test_NAME. CTest runs each of its
# tests by itself, as NAME.Suite.Test, so that they run in parallel.
function(cubetab_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "SOURCES;USES")
  add_executable(test_${name} ${arg_SOURCES})
  cubetab_configure(test_${name})
  target_link_libraries(test_${name} PRIVATE ${arg_USES} GTest::gtest_main)
  if(NOT arg_LABEL)
    set(arg_LABEL quick)
  endif()
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES LABELS ${arg_LABEL})
endfunction()

foreach(room support core kernels tables solver gen api cli fuzz)
  add_subdirectory(${room})
endforeach()
cubetab_test(threads SOURCES threads_test.cpp USES cubetab_catalogue cubetab_coset cubetab_puzzle_files cubetab_solver cubetab_verify cubetab_test_support)

add_test(NAME includes COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/includes_test.py)

# consumer/ is a project of its own. This gives clang-tidy its compile commands.
add_library(consumer_sources OBJECT EXCLUDE_FROM_ALL consumer/make_table.cpp consumer/use_table.cpp)
set_target_properties(consumer_sources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(consumer_sources PRIVATE cubetab::generate cubetab::solve)
