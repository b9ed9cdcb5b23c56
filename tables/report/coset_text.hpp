// What a report on cosets adds to the words and the columns of a histogram.
#pragma once

#include "tables/report/report.hpp"
#include "tables/report/text_table.hpp"

namespace cubetab {

/// Their number, for people.
std::string cubes_in(const Report& report);
std::vector<TextTable::Column> coset_columns(const Report& report, const Report::Cosets& cosets,
                                             Audience audience);
/// The lines below the table.
std::vector<std::string> coset_summary(const Report& report, const Report::Cosets& cosets);

}  // namespace cubetab
