add_subdirectory(api)
add_subdirectory(job)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
add_subdirectory(bench)

add_executable(cubetab
  arguments.cpp batch.cpp bench.cpp cube_file.cpp dry_run.cpp gen.cpp hist.cpp info.cpp input_file.cpp json.cpp
  list.cpp main.cpp methods.cpp net.cpp output.cpp scramble.cpp scrambler.cpp selection.cpp setup.cpp
  show.cpp solve.cpp solver_tables.cpp tableless.cpp verify.cpp
  export.cpp manual.cpp progress.cpp report/plot.cpp report/report.cpp report/sheet.cpp report/study.cpp)
cubetab_configure(cubetab)
target_link_libraries(cubetab PRIVATE
  cubetab_bench cubetab_catalogue cubetab_definition cubetab_input cubetab_job cubetab_short_spin cubetab_solver
  cubetab_tableless
  CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json PkgConfig::xxhash TBB::tbb)
set_target_properties(cubetab PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# Nothing in these two is worth the compiler's time.
set_source_files_properties(arguments.cpp json.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O1>)
set_property(SOURCE arguments.cpp PROPERTY COMPILE_DEFINITIONS CUBETAB_VERSION="${PROJECT_VERSION}")
