// Goes through just those states of a table that meet a condition.
#pragma once

#include "tables/probe/table.hpp"

namespace cubetab {

/// As Table::scan of all states, less those that do not meet the goal of `condition`. The table must outlive
/// it. Throws InputError if they cannot be listed.
Scan scan_meeting(const Table& table, const Problem& condition);

}  // namespace cubetab
