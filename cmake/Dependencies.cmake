# The libraries, and the oldest version of each compiler and library that the project is tested with: those of
# Debian 12.
if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
   OR (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14))
  message(FATAL_ERROR "cubetab needs GCC 12, Clang 14 or later; this compiler is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

# A build folder of release 1.0 names OpenMP's archive here, which cannot go into a shared library.
if(OpenMP_gomp_LIBRARY MATCHES "^(.*)\\.a$")
  set(OpenMP_gomp_LIBRARY ${CMAKE_MATCH_1}.so CACHE FILEPATH "GCC's OpenMP runtime" FORCE)
endif()

find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(fmt 9.1 REQUIRED)
set(CUBETAB_FMT fmt::fmt)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd>=1.5)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
pkg_check_modules(hwloc REQUIRED IMPORTED_TARGET hwloc>=2.5)

find_package(ICU 72 REQUIRED COMPONENTS i18n uc data)
set(CUBETAB_ICU ICU::i18n ICU::uc ICU::data)

if(CUBETAB_PROGRAMS)
  include(StaticRuntimes)
  find_package(CLI11 2.1 REQUIRED)
  set(MPI_CXX_SKIP_MPICXX ON CACHE BOOL "Only the C interface is used")
  find_package(MPI COMPONENTS CXX)
endif()
