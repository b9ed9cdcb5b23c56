cubetab_test(container
  SOURCES atomic_file_test.cpp container_test.cpp damage_test.cpp format_test.cpp writer_test.cpp
  USES cubetab_container_writer)
