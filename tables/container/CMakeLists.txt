cubetab_library(container
  SOURCES container.cpp format.cpp frame_codec.cpp frame_encoding.cpp mapped_file.cpp writer.cpp
  USES cubetab_system ${CUBETAB_FMT} PkgConfig::xxhash PkgConfig::zstd)
