cubetab_library(methods
  SOURCES anneal_method.cpp bounded_methods.cpp listing_options.cpp methods.cpp search_methods.cpp table_methods.cpp
  USES cubetab_anneal cubetab_options cubetab_sat)
