cubetab_library(container
  SOURCES container.cpp format.cpp frame_codec.cpp input_file.cpp mapping.cpp
  USES PkgConfig::zstd PkgConfig::xxhash fmt::fmt Threads::Threads)

# Apart from the reader, so that a solver need not load TBB.
cubetab_library(container_writer SOURCES atomic_file.cpp writer.cpp USES cubetab_container TBB::tbb)
