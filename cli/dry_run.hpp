// What --dry-run prints.
#pragma once

#include "cli/job/job.hpp"

namespace cubetab::cli {

/// `contract` is that of the file, if the command writes one.
std::string dry_run_report(const Job& job, std::optional<Contract> contract, bool json);

}  // namespace cubetab::cli
