#include "cli/commands.hpp"
#include "cli/dry_run.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "cli/selection.hpp"
#include "cli/setup.hpp"

namespace cubetab::cli {

int run_hist(const Arguments& arguments) {
  const bool json = arguments.format == "json";
  std::string separator;
  for (const Job& job : plan_jobs(arguments, selected_problems(arguments, {}), std::nullopt)) {
    if (arguments.dry_run) {
      print(separator + dry_run_report(job, std::nullopt, json));
    } else {
      const Histogram histogram = job.count();
      print(separator + (json ? histogram_json(job.problem(), histogram).line()
                              : histogram_text(job.problem(), histogram)));
    }
    if (!json) separator = "\n";
  }
  return 0;
}

}  // namespace cubetab::cli
