// A condition is a problem of which only the goal counts: the states that are asked about must meet it.
#pragma once

#include "tables/table_folder.hpp"

namespace cubetab {

// Both are for states of `puzzle`, and throw InputError.
Problem condition_of_table(const Puzzle& puzzle, const TableFolder& folder, const std::string& name);
/// These pieces home and oriented.
Problem condition_of_pieces(const Puzzle& puzzle, const std::string& pieces);

}  // namespace cubetab
