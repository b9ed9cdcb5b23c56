cubetab_benchmark(gen SOURCES gen_bench.cpp USES cubetab_catalogue cubetab_build)
cubetab_benchmark(numa SOURCES numa_bench.cpp USES cubetab_build cubetab_catalogue)

# It times the calls into GCC's OpenMP runtime, so with another compiler it only builds.
cubetab_benchmark(serial SOURCES serial_bench.cpp USES cubetab_build cubetab_catalogue)
target_link_options(bench_serial PRIVATE LINKER:--wrap=GOMP_parallel,--wrap=fsync,--wrap=sync_file_range,--wrap=write)
