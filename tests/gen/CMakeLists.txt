foreach(part plan indexed ranked sorted spill build study)
  add_subdirectory(${part})
endforeach()
