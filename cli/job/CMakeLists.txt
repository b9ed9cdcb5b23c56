cubetab_library(job SOURCES checkpoints.cpp disk_plane.cpp footprint.cpp job.cpp machine_memory.cpp
                USES cubetab_gen cubetab_sorted cubetab_reader cubetab_container_writer)
