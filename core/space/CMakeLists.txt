cubetab_library(space
  SOURCES board.cpp coordinate.cpp counting.cpp free_groups.cpp goal_states.cpp goal_test.cpp orbit.cpp
          piece_detection.cpp population.cpp slot_orbits.cpp space.cpp splitting.cpp stage.cpp symmetry.cpp view.cpp USES cubetab_puzzle)
cubetab_round_alike(cubetab_space)
