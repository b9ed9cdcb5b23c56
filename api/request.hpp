// The arguments of a build or a solver, set by the names of the command line's options. The C interface and
// the Python package both take them so, and a new option then needs no new function in either.
#pragma once

#include <string>

#include "cubetab/search.hpp"

namespace cubetab::api {

/// Its methods throw v2::Error.
class Request {
 public:
  void set(const std::string& option, const std::string& value);

  // Each refuses the options that are for other work.
  [[nodiscard]] v2::Histogram histogram() const { return v2::histogram(description(), options); }
  [[nodiscard]] v2::Table open_or_generate() const { return v2::open_or_generate(description(), options); }
  [[nodiscard]] v2::Table generate() const;
  [[nodiscard]] std::filesystem::path generate_file() const;
  [[nodiscard]] v2::Estimate estimate() const;
  [[nodiscard]] v2::Solver solver() const;
  /// For work that writes no file and solves nothing.
  [[nodiscard]] const v2::Description& description() const;

  /// Its callbacks and its stop token are for the caller to set.
  v2::BuildOptions options;

 private:
  // Each returns whether it knows the option.
  bool set_description(const std::string& option, const std::string& value);
  bool set_build(const std::string& option, const std::string& value);
  bool set_file(const std::string& option, const std::string& value);
  bool set_solver(const std::string& option, const std::string& value);
  void refuse_file_options() const;
  void refuse_solver_options() const;

  v2::Description description_;
  v2::FileOptions file_;
  v2::SolverOptions solver_;
  // The last of each kind that was set.
  std::string file_option_;
  std::string solver_option_;
};

}  // namespace cubetab::api
