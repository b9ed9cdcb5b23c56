cubetab_library(bench
  SOURCES bandwidth.cpp checker.cpp compare.cpp machine.cpp measure.cpp result.cpp result_json.cpp result_text.cpp
          scaling_plot.cpp series.cpp stress.cpp workloads.cpp
  USES cubetab_output cubetab_text OpenMP::OpenMP_CXX PkgConfig::hwloc PkgConfig::xxhash)
target_link_libraries(cubetab_bench PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_definitions(cubetab_bench PRIVATE CUBETAB_VERSION="${PROJECT_VERSION}")
cubetab_leave_unoptimized(result_json.cpp)

# A result says how the program was built. The flags go through a file, since they may hold any quotes.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
file(CONFIGURE OUTPUT build_facts.hpp @ONLY CONTENT [[
#pragma once
constexpr const char* kCompiler = "@CMAKE_CXX_COMPILER_ID@ @CMAKE_CXX_COMPILER_VERSION@";
constexpr const char* kCompilerFlags = R"flags(@flags@)flags";
]])
target_include_directories(cubetab_bench SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
