// The lines of a ledger, each a JSON object: one that describes a run, and then its records. docs/cosets.md
// lists the keys.
#pragma once

#include <variant>

#include "gen/coset/result.hpp"

namespace cubetab {

// With their ends.
std::string ledger_line(const CosetRun& run);
std::string ledger_line(const CosetRecord& record);

/// Throws InputError, which says only what is wrong with the line.
std::variant<CosetRun, CosetRecord> parse_ledger_line(std::string_view line);

/// The first key in which two runs differ, but for the seed; empty if there is none.
std::string difference(const CosetRun& first, const CosetRun& second);

}  // namespace cubetab
