find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind 2 CONFIG REQUIRED)

nanobind_add_module(_native NB_STATIC NB_SUPPRESS_WARNINGS asking.cpp native.cpp studies.cpp)
cubetab_configure(_native)
# So that clang-tidy finds its compile command.
set_target_properties(_native PROPERTIES UNITY_BUILD OFF)
target_link_libraries(_native PRIVATE cubetab_generate cubetab_study)
install(TARGETS _native LIBRARY DESTINATION cubetab)
