cubetab_library(job SOURCES job.cpp USES cubetab_gen cubetab_reader cubetab_container_writer)
