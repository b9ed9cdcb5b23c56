cubetab_library(system
  SOURCES atomic_file.cpp crew.cpp input_stream.cpp mapping.cpp memory_limit.cpp pipeline.cpp scratch_file.cpp threads.cpp
  USES cubetab_base ${CUBETAB_FMT} Threads::Threads)
