cubetab_library(report
  SOURCES chart.cpp coset_text.cpp heat_map.cpp latex.cpp plot.cpp report.cpp report_text.cpp svg.cpp text_table.cpp
  USES cubetab_notation ${CUBETAB_FMT})
