cubetab_library(coset
  SOURCES coset_graph.cpp coset_search.cpp coset_solver.cpp dealer.cpp descent.cpp ledger.cpp ledger_lines.cpp
          lister.cpp plain_tracer.cpp proof.cpp row_tracer.cpp seed_sorter.cpp selection.cpp subgroup.cpp tails.cpp
          tally.cpp twins.cpp unseen.cpp
  USES cubetab_build cubetab_report cubetab_text PkgConfig::xxhash)
target_link_libraries(cubetab_coset PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
cubetab_leave_unoptimized(ledger_lines.cpp)
