cubetab_library(describe
  SOURCES alike.cpp any_face.cpp description.cpp goal_list.cpp layer_moves.cpp move_list.cpp neutrality.cpp
          pattern_goal.cpp piece_goals.cpp piece_names.cpp USES cubetab_builtin cubetab_notation cubetab_space)
