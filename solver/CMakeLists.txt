cubetab_library(solver
  SOURCES any_face_solver.cpp axes.cpp best_way.cpp board_lifter.cpp chain.cpp competition.cpp neutral.cpp optimal.cpp
          piece_probe.cpp placer.cpp practice.cpp pruned_search.cpp sampling.cpp scrambler.cpp state_scrambler.cpp
          table_walker.cpp walk.cpp USES cubetab_describe cubetab_input cubetab_stats)
if(CUBETAB_PROGRAMS)
  add_subdirectory(sat)
  add_subdirectory(anneal)
endif()
