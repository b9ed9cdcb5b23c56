// From the libraries' types and errors to those of the installed headers.
#pragma once

#include "core/puzzle/problem.hpp"
#include "cubetab/table.hpp"
#include "solver/solver.hpp"

namespace cubetab::api {

v2::Histogram public_histogram(const Problem& problem, const Histogram& histogram);

/// Throws InputError for a list of no solutions, or of too long ones.
SolveRequest checked_request(std::size_t count, std::size_t within);

/// Throws the exception in hand as a v2::Error. One that is not the libraries' own passes as it is.
[[noreturn]] void throw_publicly();

template <class Work>
decltype(auto) publicly(Work work) {
  try {
    return work();
  } catch (...) {
    throw_publicly();
  }
}

}  // namespace cubetab::api
