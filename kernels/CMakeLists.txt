# No file gets -m flags (see target.hpp), and one for another architecture compiles to nothing.
cubetab_library(kernels SOURCES byte_shuffle.cpp cpu.cpp dispatch.cpp portable.cpp avx2.cpp avx512bw.cpp avx512.cpp neon.cpp)
