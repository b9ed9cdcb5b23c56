#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "cli/setup.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::cli {

int run_hist(const Arguments& arguments) {
  const std::string& name = arguments.names.front();
  const Job job(catalogue_problem(name, arguments.metric), job_options(arguments, name));
  const Histogram histogram = job.count();
  print(arguments.format == "json" ? histogram_json(job.problem(), histogram).line()
                                   : histogram_text(job.problem(), histogram));
  return 0;
}

}  // namespace cubetab::cli
