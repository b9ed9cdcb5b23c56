// A table for LaTeX. It needs no package.
#pragma once

#include "tables/report/text_table.hpp"

namespace cubetab {

/// One tabular, whatever its size, with the words as comments.
std::string as_tabular(const TextTable& table);

/// Floats that fit the page of a standard class. A wide table is set smaller, and cut into bands that each
/// repeat the first column. A long one goes on in further floats. The words follow in small type.
std::string as_latex(const TextTable& table, const std::string& caption);

}  // namespace cubetab
