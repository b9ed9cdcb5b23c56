#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "cli/setup.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::cli {

int run_gen(const Arguments& arguments) {
  // All tables are described first, so that a wrong name stops the command before any work.
  std::vector<Problem> problems;
  for (const std::string& set :
       arguments.names.empty() ? std::vector<std::string>{"pocket", "thistlethwaite"} : arguments.names) {
    for (const std::string& name : tables_named(set))
      problems.push_back(catalogue_problem(name, arguments.metric));
  }
  const FileOptions file{arguments.encoding == "mod3" ? Contract::kMod3 : Contract::kExact,
                         arguments.codec == "none" ? Codec::kNone : Codec::kZstd};
  for (const Problem& problem : problems) {
    const std::filesystem::path path = table_path(arguments, problem);
    const Histogram histogram = Job(problem, job_options(arguments, problem.name)).generate(path, file);
    if (arguments.format == "json") {
      print(histogram_json(problem, histogram).text("file", path.string()).line());
    } else {
      print((&problem == &problems.front() ? "" : "\n") + histogram_text(problem, histogram));
    }
    if (!arguments.quiet)
      note("wrote " + path.string() + " (" + in_bytes(static_cast<double>(file_size(path))) + ")");
  }
  return 0;
}

}  // namespace cubetab::cli
