// Solves a cube with the given table.
#include <cubetab/solve.hpp>
#include <iostream>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::cout << cubetab::v1::Solver({argv[1]}).solve(argv[2]) << '\n';
}
