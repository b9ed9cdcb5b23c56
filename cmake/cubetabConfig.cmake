# find_package(cubetab) gives cubetab::solve and cubetab::generate for C++, and cubetab::c and cubetab::c_generate for
# C. With COMPONENTS solve it looks for none of OpenMP, ICU and hwloc, and with COMPONENTS c for nothing. The
# other targets that it defines are not for use.
include("${CMAKE_CURRENT_LIST_DIR}/c.cmake")
if(cubetab_FIND_COMPONENTS STREQUAL "c")
  return()
endif()

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(zstd REQUIRED QUIET IMPORTED_TARGET libzstd)
pkg_check_modules(xxhash REQUIRED QUIET IMPORTED_TARGET libxxhash)
include("${CMAKE_CURRENT_LIST_DIR}/solve.cmake")

if(NOT cubetab_FIND_COMPONENTS STREQUAL "solve")
  find_package(OpenMP QUIET COMPONENTS CXX)
  find_package(ICU QUIET COMPONENTS i18n uc data)
  pkg_check_modules(hwloc QUIET IMPORTED_TARGET hwloc)
  if(OpenMP_CXX_FOUND AND ICU_FOUND AND hwloc_FOUND)
    include("${CMAKE_CURRENT_LIST_DIR}/generate.cmake")
  elseif("generate" IN_LIST cubetab_FIND_COMPONENTS)
    set(cubetab_FOUND FALSE)
    set(cubetab_NOT_FOUND_MESSAGE "cubetab::generate needs OpenMP, ICU and hwloc")
  endif()
endif()
