add_subdirectory(container)
