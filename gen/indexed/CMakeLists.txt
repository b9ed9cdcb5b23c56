cubetab_library(indexed
  SOURCES arrivals.cpp batch_sweep.cpp batches.cpp faces.cpp level.cpp page_order.cpp patch_sweep.cpp patch_sweeper.cpp
          placed_tables.cpp schedule.cpp search.cpp shuffles.cpp state_lists.cpp sweep_tables.cpp
  USES cubetab_blocks)
