# Options, and the settings that every target of the project shares.
option(CUBETAB_TESTS "Build the tests" OFF)
option(CUBETAB_BENCHMARKS "Build the benchmarks" OFF)
option(CUBETAB_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

function(cubetab_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         $<$<BOOL:${CUBETAB_WERROR}>:-Werror>)
endfunction()

# cubetab_library(NAME SOURCES a.cpp ... USES target ...) defines the static library cubetab_NAME.
function(cubetab_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(cubetab_${name} STATIC ${arg_SOURCES})
  cubetab_configure(cubetab_${name})
  target_link_libraries(cubetab_${name} PUBLIC ${arg_USES})
endfunction()
