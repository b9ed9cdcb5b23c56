// The arguments of a build, set by the names of the command line's options. The C interface and the Python
// package both take them so, and a new option then needs no new function in either.
#pragma once

#include <string>

#include "cubetab/build.hpp"

namespace cubetab::api {

/// Its methods throw v2::Error.
class Request {
 public:
  void set(const std::string& option, const std::string& value);

  // These two write no file of their own choosing, so they refuse the options of one.
  [[nodiscard]] v2::Histogram histogram() const;
  [[nodiscard]] v2::Table open_or_generate() const;
  [[nodiscard]] v2::Table generate() const { return v2::generate(description_, file_, options); }
  [[nodiscard]] v2::Estimate estimate() const { return v2::estimate(description_, file_, options); }

  /// For other work that writes no file, and so refuses them too.
  [[nodiscard]] const v2::Description& description() const {
    refuse_file_options();
    return description_;
  }

  /// Its callbacks and its stop token are for the caller to set.
  v2::BuildOptions options;

 private:
  // Each returns whether it knows the option.
  bool set_description(const std::string& option, const std::string& value);
  bool set_build(const std::string& option, const std::string& value);
  bool set_file(const std::string& option, const std::string& value);
  void refuse_file_options() const;

  v2::Description description_;
  v2::FileOptions file_;
  /// The last of those that was set.
  std::string file_option_;
};

}  // namespace cubetab::api
