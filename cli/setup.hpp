// What the options that several commands share come to.
#pragma once

#include <filesystem>

#include "cli/arguments.hpp"
#include "cli/job/job.hpp"

namespace cubetab::cli {

unsigned thread_count(const Arguments& arguments);

/// With progress on stderr, under `name`.
JobOptions job_options(const Arguments& arguments, const std::string& name);

/// Plans all jobs. Unless it is a dry run, throws if one of them would not fit.
std::vector<Job> plan_jobs(const Arguments& arguments, std::vector<Problem> problems,
                           std::optional<Contract> contract);

/// Where the table of `problem` lies: --dir, then $CUBETAB_DIR, then the XDG cache.
std::filesystem::path table_path(const Arguments& arguments, const Problem& problem);

}  // namespace cubetab::cli
