cubetab_library(group SOURCES count.cpp group.cpp key_set.cpp lattice.cpp permutation.cpp product.cpp random_products.cpp shared_key_set.cpp)
