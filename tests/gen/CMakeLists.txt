foreach(part plan indexed ranked sorted spill build study coset)
  add_subdirectory(${part})
endforeach()
