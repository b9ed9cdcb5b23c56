// What --dry-run prints.
#pragma once

#include "cli/arguments.hpp"
#include "cli/job/job.hpp"

namespace cubetab::cli {

/// `contract` is that of the files, if the command writes any. Returns the exit code.
int print_dry_runs(const Arguments& arguments, const std::vector<Job>& jobs,
                   std::optional<Contract> contract);

}  // namespace cubetab::cli
