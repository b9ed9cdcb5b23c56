cmake_minimum_required(VERSION 3.22)
project(cubetab VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Distance tables for the Rubik's cube and its kin")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(Rooms)
include(Dependencies)

foreach(room core kernels gen tables solver cli)
  add_subdirectory(${room})
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  include(Install)
endif()
if(CUBETAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
  cubetab_build_quickly(tests)
endif()
if(CUBETAB_BENCHMARKS)
  add_subdirectory(bench)
endif()
