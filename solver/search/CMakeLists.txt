cubetab_library(search
  SOURCES bounds.cpp branching.cpp cursor_tracker.cpp endings.cpp iteration.cpp pruned_search.cpp
          pruning_table.cpp row_tracker.cpp subtrees.cpp
  USES cubetab_probe)
