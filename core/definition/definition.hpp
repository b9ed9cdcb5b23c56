// Reads puzzle definitions and goal files. docs/definitions.md has the formats and the limits.
//
// The bytes may be in any encoding that core/parse/text.hpp reads. Every fault is an InputError that reads
// "FILE:LINE: cause".
#pragma once

#include "core/describe/description.hpp"

namespace cubetab {

/// The longest definition or goal file. A reader may stop one byte past it and still get the right refusal.
constexpr std::size_t kMaxDefinitionBytes = std::size_t{16} << 20U;

/// A .tws, ksolve .def or KPuzzle JSON definition, told apart by content. Puzzle::default_moves is empty if
/// the file does not say which moves are the generators.
Puzzle parse_definition(std::string_view bytes, const std::string& file_name);

/// The patterns of a goal file, at least one, labelled as Puzzle::solved is. The origins read "FILE:LINE".
std::vector<GoalPattern> parse_goals(const Puzzle& puzzle, std::string_view bytes,
                                     const std::string& file_name);

}  // namespace cubetab
