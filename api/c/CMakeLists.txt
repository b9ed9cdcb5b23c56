# cubetab_c_library(NAME FILE SOURCES USES...) defines cubetab::NAME, the shared library libFILE.
function(cubetab_c_library name file sources)
  add_library(cubetab_${name} SHARED ${sources})
  add_library(cubetab::${name} ALIAS cubetab_${name})
  target_include_directories(cubetab_${name} PRIVATE ${PROJECT_SOURCE_DIR}
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/api/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  target_compile_options(cubetab_${name} PRIVATE ${CUBETAB_WARNINGS})
  target_link_libraries(cubetab_${name} PRIVATE ${ARGN})
  target_link_options(cubetab_${name} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                                              LINKER:--as-needed)
  set_target_properties(cubetab_${name} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME ${file} CXX_VISIBILITY_PRESET hidden
                                                   VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(cubetab_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

cubetab_c_library(c cubetab reading.cpp cubetab_solve)
cubetab_c_library(c_generate cubetab-generate "generating.cpp;searching.cpp" cubetab_generate)
target_link_libraries(cubetab_c_generate PUBLIC cubetab_c)
# A program's own search path does not reach the libraries that its libraries need.
set_property(TARGET cubetab_c_generate APPEND PROPERTY INSTALL_RPATH "$ORIGIN")
