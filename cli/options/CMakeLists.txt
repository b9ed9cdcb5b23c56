cubetab_library(options
  SOURCES cube_options.cpp description_options.cpp job_options.cpp machine_options.cpp needed_tables.cpp option.cpp
          output_options.cpp parser.cpp plot_options.cpp population_options.cpp question_options.cpp
          search_options.cpp table_options.cpp USES cubetab_output cubetab_puzzle_files cubetab_study CLI11::CLI11)
# A source with a property of its own is compiled apart, so no other waits for CLI11.
set_property(SOURCE parser.cpp PROPERTY COMPILE_DEFINITIONS CUBETAB_VERSION="${PROJECT_VERSION}")
