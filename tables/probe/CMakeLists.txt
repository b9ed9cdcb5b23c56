cubetab_library(probe
  SOURCES addressed_entries.cpp cursor_words.cpp follower.cpp page_hash.cpp paged_entries.cpp perfect_hash.cpp
          piece_board.cpp piece_reader.cpp ranked_entries.cpp ranker.cpp row_keys.cpp row_ranker.cpp
          sorted_records.cpp table.cpp
  USES cubetab_format cubetab_kernels)
