// Writes the table of the cross to the given file, and prints its diameter.
#include <cubetab/generate.hpp>
#include <iostream>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::cout << cubetab::v1::generate({.pieces = {"DF DR DB DL"}}, argv[1]).size() - 1 << '\n';
}
