add_subdirectory(search)
cubetab_library(solver
  SOURCES aims.cpp any_face_solver.cpp best_way.cpp board_lifter.cpp chain.cpp competition.cpp neutral.cpp optimal.cpp
          phases.cpp piece_probe.cpp placer.cpp practice.cpp pruner.cpp pruning_choice.cpp sampling.cpp scrambler.cpp
          state_scrambler.cpp table_walker.cpp target_solver.cpp two_phase.cpp walk.cpp whole_problem.cpp
  USES cubetab_describe cubetab_input cubetab_search cubetab_stats)
if(CUBETAB_PROGRAMS)
  add_subdirectory(sat)
  add_subdirectory(anneal)
endif()
