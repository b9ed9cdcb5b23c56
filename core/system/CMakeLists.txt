cubetab_library(system
  SOURCES atomic_file.cpp cpu_set.cpp crew.cpp file_writer.cpp input_stream.cpp limits.cpp log_file.cpp mapping.cpp
          pipeline.cpp scratch_file.cpp threads.cpp
  USES cubetab_base ${CUBETAB_FMT} Threads::Threads)
cubetab_library(topology SOURCES topology.cpp USES cubetab_system PkgConfig::hwloc)
