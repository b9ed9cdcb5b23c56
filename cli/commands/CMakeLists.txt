cubetab_library(commands
  SOURCES batch.cpp bench.cpp commands.cpp completions.cpp coset.cpp coset_runs.cpp export.cpp gen.cpp hist.cpp info.cpp
          list.cpp man_page.cpp manual.cpp scramble.cpp show.cpp solve.cpp verify.cpp
  USES cubetab_bench cubetab_coset cubetab_cube_file cubetab_methods cubetab_study cubetab_verify)
