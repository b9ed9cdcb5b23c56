# The Debian packages: one for each component of Install.cmake.
set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The cubetab maintainers <maintainers@cubetab.invalid>" CACHE STRING
    "The maintainer of the packages")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/api/c)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "distance tables for the Rubik's cube and its kin")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/FinishPackages.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DropPackageScripts.cmake)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# cubetab_package(COMPONENT PACKAGE SECTION CONTENTS [DEPENDS...]) needs the other packages in this very version.
macro(cubetab_package component package section contents)
  set(CPACK_DEBIAN_${component}_PACKAGE_NAME ${package})
  set(CPACK_DEBIAN_${component}_PACKAGE_SECTION ${section})
  set(CPACK_DEBIAN_${component}_DESCRIPTION "cubetab counts the states of a permutation puzzle at each distance from a
goal, stores the distances as compressed tables, and solves from them.

This package has ${contents}.")
  set(depends ${ARGN})
  list(TRANSFORM depends APPEND " (= ${PROJECT_VERSION})")
  list(JOIN depends ", " CPACK_DEBIAN_${component}_PACKAGE_DEPENDS)
endmacro()

# A shared library says what provides its soname, and has the linker's cache renewed.
macro(cubetab_library_package component name contents)
  set(package ${name}${PROJECT_VERSION_MAJOR})
  cubetab_package(${component} ${package} libs ${contents} ${ARGN})
  set(control ${PROJECT_BINARY_DIR}/packages/${package})
  file(WRITE ${control}/shlibs "${name} ${PROJECT_VERSION_MAJOR} ${package} (>= ${PROJECT_VERSION})\n")
  file(WRITE ${control}/triggers "activate-noawait ldconfig\n")
  set(CPACK_DEBIAN_${component}_PACKAGE_CONTROL_EXTRA ${control}/shlibs ${control}/triggers)
endmacro()

cubetab_package(PROGRAM cubetab math "the program and its manual")
cubetab_package(MPI cubetab-mpi math "the program that shares a search among several machines" cubetab)
cubetab_library_package(LIBRARY libcubetab "the C library that reads tables")
cubetab_library_package(GENERATOR libcubetab-generate "the C library that generates tables"
                        libcubetab${PROJECT_VERSION_MAJOR})
cubetab_package(DEVELOPMENT libcubetab-dev libdevel "the headers and libraries for C and C++"
                libcubetab${PROJECT_VERSION_MAJOR} libcubetab-generate${PROJECT_VERSION_MAJOR})
string(APPEND CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
       ", libfmt-dev, libhwloc-dev, libicu-dev, libxxhash-dev, libzstd-dev, pkgconf | pkg-config")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "cubetab-mpi, z3")
# Their files were in the one package of release 1.0.
foreach(component MPI DEVELOPMENT)
  set(CPACK_DEBIAN_${component}_PACKAGE_REPLACES "cubetab (<< 1.1.0)")
  set(CPACK_DEBIAN_${component}_PACKAGE_BREAKS "cubetab (<< 1.1.0)")
endforeach()

include(CPack)
