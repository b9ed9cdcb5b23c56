cubetab_library(build
  SOURCES bitmap_build.cpp build.cpp build_options.cpp checkpoint_store.cpp choose_build.cpp disk_plane.cpp
          indexed_build.cpp outlook.cpp ranked_build.cpp refusal.cpp searching_solvers.cpp seeding.cpp
          several_tables.cpp shared_writer.cpp sorted_build.cpp spill_folder.cpp store_source.cpp table_builder.cpp
          table_store.cpp
  USES cubetab_catalogue cubetab_container cubetab_indexed cubetab_plan cubetab_ranked cubetab_solver cubetab_sorted
       cubetab_spill)
