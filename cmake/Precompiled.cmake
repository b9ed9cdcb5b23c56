# Each unit spends a second or two on the standard library, fmt and GoogleTest. So the targets that are compiled
# alike share a precompiled header.
#
# A release build does without. GCC 12 forgets the pragmas by which such headers silence false warnings, and at -O3
# std::string then draws many.
set(CUBETAB_COMMON_HEADERS algorithm array atomic bit chrono cmath deque filesystem functional map memory mutex numeric
    optional random set span stop_token string thread unordered_map variant vector fmt/format.h fmt/ranges.h)
# A header is valid only for targets that agree in these.
set(CUBETAB_HEADER_PROPERTIES COMPILE_OPTIONS POSITION_INDEPENDENT_CODE CXX_VISIBILITY_PRESET VISIBILITY_INLINES_HIDDEN)

function(cubetab_is_test target result)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  string(REGEX MATCH "GTest" found "${libraries}")
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# cubetab_share_header(HOLDER TARGET...) makes the target HOLDER, which compiles a header for the others. They must
# all have the settings of the first.
function(cubetab_share_header holder first)
  file(CONFIGURE OUTPUT ${holder}.cpp CONTENT "")
  add_library(${holder} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${holder}.cpp)
  target_compile_features(${holder} PRIVATE cxx_std_20)
  foreach(property ${CUBETAB_HEADER_PROPERTIES})
    get_property(value TARGET ${first} PROPERTY ${property})
    set_property(TARGET ${holder} PROPERTY ${property} ${value})
  endforeach()
  set(headers ${CUBETAB_COMMON_HEADERS})
  cubetab_is_test(${first} is_test)
  if(is_test)
    list(APPEND headers gtest/gtest.h)
    target_link_libraries(${holder} PRIVATE GTest::gtest)
  endif()
  list(TRANSFORM headers REPLACE ".+" "<\\0>")
  target_precompile_headers(${holder} PRIVATE ${headers})

  foreach(target ${holder} ${first} ${ARGN})
    # All get the flags that some would get from their libraries. None links anything more for it.
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:OpenMP::OpenMP_CXX,INTERFACE_COMPILE_OPTIONS>)
    target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:${CUBETAB_FMT},INTERFACE_COMPILE_DEFINITIONS>)
    target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:${CUBETAB_FMT},INTERFACE_INCLUDE_DIRECTORIES>)
    if(NOT target STREQUAL holder)
      target_precompile_headers(${target} REUSE_FROM ${holder})
    endif()
  endforeach()
endfunction()

# Call it once all targets have their options.
function(cubetab_precompile_headers)
  get_property(targets GLOBAL PROPERTY CUBETAB_TARGETS)
  foreach(target ${targets})
    get_target_property(is_one_unit ${target} UNITY_BUILD)
    if(NOT is_one_unit)
      continue()
    endif()
    cubetab_is_test(${target} is_test)
    set(settings "test=${is_test}")
    foreach(property ${CUBETAB_HEADER_PROPERTIES})
      get_property(value TARGET ${target} PROPERTY ${property})
      list(APPEND settings "${value}")
    endforeach()
    string(MD5 kind "${settings}")
    list(APPEND kinds ${kind})
    list(APPEND targets_of_${kind} ${target})
  endforeach()

  list(REMOVE_DUPLICATES kinds)
  foreach(kind ${kinds})
    list(LENGTH targets_of_${kind} count)
    # For one or two targets, a header costs more than it saves.
    if(count GREATER 2)
      list(GET targets_of_${kind} 0 first)
      cubetab_share_header(${first}_headers ${targets_of_${kind}})
    endif()
  endforeach()
endfunction()
