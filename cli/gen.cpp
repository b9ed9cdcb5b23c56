#include "cli/commands.hpp"
#include "cli/dry_run.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "cli/selection.hpp"
#include "cli/setup.hpp"
#include "core/error.hpp"
#include "core/units.hpp"

namespace cubetab::cli {

int run_gen(const Arguments& arguments) {
  const bool json = arguments.format == "json";
  const FileOptions file{arguments.encoding == "mod3" ? Contract::kMod3 : Contract::kExact,
                         arguments.codec == "none" ? Codec::kNone : Codec::kZstd};
  const std::vector<Job> jobs =
      plan_jobs(arguments, selected_problems(arguments, {"pocket", "thistlethwaite"}), file.contract);
  if (!arguments.output.empty() && jobs.size() > 1)
    throw InputError("--output takes one table: use --dir for several");
  std::string separator;
  for (const Job& job : jobs) {
    if (arguments.dry_run) {
      print(separator + dry_run_report(job, file.contract, json));
    } else {
      const Problem& problem = job.problem();
      const std::filesystem::path path =
          arguments.output.empty() ? table_path(arguments, problem) : std::filesystem::path(arguments.output);
      const Histogram histogram = job.generate(path, file);
      print(separator + (json ? histogram_json(problem, histogram).text("file", path.string()).line()
                              : histogram_text(problem, histogram)));
      if (!arguments.quiet)
        note("wrote " + path.string() + " (" + in_bytes(static_cast<double>(file_size(path))) + ")");
    }
    if (!json) separator = "\n";
  }
  return 0;
}

}  // namespace cubetab::cli
