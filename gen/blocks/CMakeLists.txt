cubetab_library(blocks
  SOURCES block_exchange.cpp communicator.cpp distance_planes.cpp homes.cpp page_cut.cpp seen_bitmaps.cpp
  USES cubetab_index cubetab_parallel cubetab_system)
