cubetab_library(plan
  SOURCES byte_lines.cpp candidate_layout.cpp cost.cpp factors.cpp growth.cpp holding.cpp layout_views.cpp line_choices.cpp
          line_planner.cpp make_ranking.cpp page_chain.cpp page_features.cpp pairings.cpp parity.cpp piece_classes.cpp planner.cpp
          ranking_plan.cpp relabelled_chain.cpp twins.cpp
  USES cubetab_ranking)
cubetab_round_alike(cubetab_plan)
