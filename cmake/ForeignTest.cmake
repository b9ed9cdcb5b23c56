# Runs a GoogleTest program on the other architecture: Arm on an x86 machine, and x86 on an Arm one.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  set(CUBETAB_FOREIGN_ARCH x86_64)
else()
  set(CUBETAB_FOREIGN_ARCH aarch64)
endif()

# cubetab_foreign_test(NAME SOURCES a.cpp ... TEST_SOURCES b.cpp ...) cross-compiles the sources, named from
# the project's root, into one static program that the test NAME_ARCH runs under qemu-user.
function(cubetab_foreign_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;TEST_SOURCES")
  set(arch ${CUBETAB_FOREIGN_ARCH})
  find_program(CUBETAB_FOREIGN_CXX ${arch}-linux-gnu-g++ REQUIRED)
  find_program(CUBETAB_FOREIGN_QEMU NAMES qemu-${arch} qemu-${arch}-static REQUIRED)
  find_path(CUBETAB_GTEST_SOURCE src/gtest-all.cc PATHS /usr/src/googletest/googletest REQUIRED)

  set(gtest ${CUBETAB_GTEST_SOURCE})
  set(objects "")
  foreach(source ${arg_SOURCES} ${arg_TEST_SOURCES} ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
    # Only the code under test is optimized, to keep the build short.
    if(source IN_LIST arg_SOURCES)
      set(flags -O2 ${CUBETAB_WARNINGS})
    else()
      set(flags -O0)
    endif()
    cmake_path(GET source STEM stem)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}_${arch}_${stem}.o)
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${CUBETAB_FOREIGN_CXX} -std=c++20 ${flags} -I${PROJECT_SOURCE_DIR}
              -isystem ${gtest}/include -isystem ${gtest} -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source}
      DEPFILE ${object}.d
      COMMENT "Building ${stem} for ${arch}"
      VERBATIM)
    list(APPEND objects ${object})
  endforeach()

  set(program ${CMAKE_CURRENT_BINARY_DIR}/${name}.${arch})
  add_custom_command(
    OUTPUT ${program}
    COMMAND ${CUBETAB_FOREIGN_CXX} -static -pthread ${objects} -o ${program}
    DEPENDS ${objects}
    VERBATIM)
  add_custom_target(test_${name}_${arch} ALL DEPENDS ${program})
  add_test(NAME ${name}_${arch} COMMAND ${CUBETAB_FOREIGN_QEMU} -cpu max ${program})
endfunction()
