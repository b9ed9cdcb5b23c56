add_subdirectory(parse)
