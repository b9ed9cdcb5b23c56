cubetab_library(output
  SOURCES advice.cpp dry_run.cpp json.cpp listing.cpp net_drawing.cpp patterns.cpp progress.cpp streams.cpp USES cubetab_build cubetab_report ${CUBETAB_FMT})
target_link_libraries(cubetab_output PRIVATE nlohmann_json::nlohmann_json)
