cubetab_library(spill
  SOURCES block_record.cpp disk_level_store.cpp spill_plan.cpp spreaders.cpp streamed_search.cpp wave_file.cpp
  USES cubetab_indexed cubetab_ranked OpenMP::OpenMP_CXX)
