cubetab_benchmark(kernels SOURCES kernels_bench.cpp USES cubetab_kernels)
