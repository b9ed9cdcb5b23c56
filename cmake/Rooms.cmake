# Options, and the settings that every target of the project shares.
option(CUBETAB_TESTS "Build the tests" OFF)
option(CUBETAB_BENCHMARKS "Build the benchmarks" OFF)
option(CUBETAB_QEMU_TESTS "Also test the kernels on other CPUs; needs qemu-user and a cross compiler" OFF)
option(CUBETAB_FUZZ "Also build and run the fuzzers among the tests; needs Clang with ASan" OFF)
option(CUBETAB_QUICK_START "Link the C++ runtime, zstd and xxHash into the programs, which then start sooner" OFF)
option(CUBETAB_PRECOMPILE "Precompile the common headers" OFF)
option(CUBETAB_WERROR "Treat compiler warnings as errors" OFF)
set(CUBETAB_UNOPTIMIZED "" CACHE STRING "A regular expression for the targets that take longer to optimize than to test")
option(CUBETAB_PYTHON "Build the Python module in place of the programs, as pyproject.toml does" OFF)

set(CUBETAB_PROGRAMS OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CUBETAB_PYTHON)
  set(CUBETAB_PROGRAMS ON)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
# Each library is one unit, which takes a third of the time to compile.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# There are no modules, and newer CMakes would otherwise scan every file for them.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

set(CUBETAB_WARNINGS -Wall -Wextra -Wpedantic -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
  # GCC 12 reports overlapping copies in ordinary std::string concatenation.
  list(APPEND CUBETAB_WARNINGS -Wno-restrict)
endif()
if(CUBETAB_WERROR)
  list(APPEND CUBETAB_WARNINGS -Werror)
endif()

function(cubetab_configure target)
  set_property(GLOBAL APPEND PROPERTY CUBETAB_TARGETS ${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  target_compile_options(${target} PRIVATE ${CUBETAB_WARNINGS})
  if(CUBETAB_UNOPTIMIZED AND target MATCHES "^(${CUBETAB_UNOPTIMIZED})$")
    target_compile_options(${target} PRIVATE -O0)
  endif()
endfunction()

# cubetab_library(NAME SOURCES a.cpp ... USES target ...) defines the static library cubetab_NAME.
function(cubetab_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(cubetab_${name} STATIC ${arg_SOURCES})
  cubetab_configure(cubetab_${name})
  target_link_libraries(cubetab_${name} PUBLIC ${arg_USES})
  # So that it can go into a shared library or a Python module, which then exports nothing of ours by accident.
  set_target_properties(cubetab_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                   VISIBILITY_INLINES_HIDDEN ON)
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(cubetab_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

# The same for cubetab::NAME, whose users see the headers under include/ and nothing else.
function(cubetab_public_library name)
  cubetab_library(${name} ${ARGN})
  get_target_property(used cubetab_${name} LINK_LIBRARIES)
  list(TRANSFORM used REPLACE ".+" "$<LINK_ONLY:\\0>")
  target_include_directories(cubetab_${name} PRIVATE include)
  set_target_properties(cubetab_${name} PROPERTIES EXPORT_NAME ${name} INTERFACE_LINK_LIBRARIES "${used}"
    INTERFACE_INCLUDE_DIRECTORIES
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>;$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  add_library(cubetab::${name} ALIAS cubetab_${name})
endfunction()

# For code that has a say in layouts: fused multiply-adds round differently, and every machine must choose the same one.
function(cubetab_round_alike target)
  target_compile_options(${target} PRIVATE -ffp-contract=off)
endfunction()

# For a source that only makes and reads JSON, and is not worth the compiler's time.
function(cubetab_leave_unoptimized source)
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Lowers every executable under a folder to -O1: GoogleTest's macros are slow to optimize, for no gain.
function(cubetab_build_quickly folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "EXECUTABLE")
      target_compile_options(${target} BEFORE PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
    endif()
  endforeach()
  get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(subfolder ${subfolders})
    cubetab_build_quickly(${subfolder})
  endforeach()
endfunction()
