#include "api/request.hpp"

#include <map>

#include "api/conversions.hpp"
#include "core/error.hpp"
#include "core/units.hpp"
#include "gen/build/build_options.hpp"

namespace cubetab::api {
namespace {

/// The value of the name that `word` is. Throws InputError.
template <class T>
T chosen(const std::string& word, std::initializer_list<std::pair<const char*, T>> choices) {
  std::string names;
  for (const auto& [name, value] : choices) {
    if (word == name) return value;
    names.append(names.empty() ? "" : ", ").append(name);
  }
  throw InputError(word + " is none of " + names);
}

/// Null if `fields` lacks the option.
template <class T>
T* field_named(const std::string& option, const std::map<std::string, T*>& fields) {
  const auto found = fields.find(option);
  return found == fields.end() ? nullptr : found->second;
}

}  // namespace

bool Request::set_description(const std::string& option, const std::string& value) {
  v2::Description& words = description_;
  if (auto* text = field_named<std::string>(option, {{"table", &words.table},
                                                     {"metric", &words.metric},
                                                     {"puzzle", &words.puzzle},
                                                     {"name", &words.name},
                                                     {"moves", &words.moves},
                                                     {"alike", &words.alike},
                                                     {"goal-group", &words.goal_group}})) {
    *text = value;
  } else if (auto* list =
                 field_named<std::vector<std::string>>(option, {{"pieces", &words.pieces},
                                                                {"orient", &words.orient},
                                                                {"home", &words.home},
                                                                {"among", &words.among},
                                                                {"orient-anywhere", &words.orient_anywhere},
                                                                {"face", &words.faces},
                                                                {"target", &words.targets}})) {
    list->push_back(value);
  } else if (auto* flag = field_named<bool>(
                 option, {{"exact-moves", &words.exact_moves}, {"any-face", &words.any_face}})) {
    *flag = chosen<bool>(value, {{"true", true}, {"false", false}});
  } else if (option == "goal") {
    words.goal_files.emplace_back(value);
  } else if (option == "max-depth") {
    words.max_depth = parse_whole_number(value, 0, SIZE_MAX / 2);
  } else {
    return false;
  }
  return true;
}

bool Request::set_build(const std::string& option, const std::string& value) {
  using Numa = v2::BuildOptions::Numa;
  using Search = v2::BuildOptions::Search;
  if (option == "dir") {
    options.folder = value;
  } else if (option == "threads") {
    options.threads = static_cast<unsigned>(parse_whole_number(value, 1, kMaxThreads));
  } else if (option == "memory") {
    options.memory = std::max<std::uint64_t>(1, parse_bytes(value));
  } else if (option == "spill") {
    options.spill = value;
  } else if (option == "symmetry") {
    options.symmetry = chosen<bool>(value, {{"auto", true}, {"off", false}});
  } else if (option == "search") {
    options.search = chosen<Search>(value, {{"auto", Search::kAuto},
                                            {"indexed", Search::kIndexed},
                                            {"ranked", Search::kRanked},
                                            {"sorted", Search::kSorted}});
  } else if (option == "numa") {
    options.numa =
        chosen<Numa>(value, {{"auto", Numa::kAuto}, {"interleave", Numa::kInterleave}, {"off", Numa::kOff}});
  } else if (option == "isa") {
    options.isa = isa_name(choose_isa(value));
  } else if (option == "checkpoint-every") {
    options.checkpoint_every = parse_whole_number(value, 0, SIZE_MAX);
  } else {
    return false;
  }
  return true;
}

bool Request::set_file(const std::string& option, const std::string& value) {
  using Encoding = v2::FileOptions::Encoding;
  using Codec = v2::FileOptions::Codec;
  if (option == "output") {
    file_.output = value;
  } else if (option == "encoding") {
    file_.encoding = chosen<Encoding>(
        value, {{"exact", Encoding::kExact}, {"mod3", Encoding::kMod3}, {"bound", Encoding::kBound}});
  } else if (option == "size") {
    file_.size = parse_bytes(value);
  } else if (option == "codec") {
    file_.codec = chosen<Codec>(value, {{"zstd", Codec::kZstd}, {"none", Codec::kNone}});
  } else {
    return false;
  }
  file_option_ = option;
  return true;
}

bool Request::set_solver(const std::string& option, const std::string& value) {
  using Method = v2::SolverOptions::Method;
  if (option == "method") {
    solver_.method = chosen<Method>(value, {{"optimal", Method::kOptimal}, {"two-phase", Method::kTwoPhase}});
  } else if (option == "max-length") {
    solver_.max_length = parse_whole_number(value, 0, SIZE_MAX / 2);
  } else if (option == "time-limit") {
    solver_.time_limit = parse_positive_number(value);
  } else if (option == "prune") {
    solver_.prune.push_back(value);
  } else {
    return false;
  }
  solver_option_ = option;
  return true;
}

void Request::set(const std::string& option, const std::string& value) {
  try {
    // The empty sequence is a target like any other.
    if (value.empty() && option != "target") throw InputError("it is empty");
    // The system would cut a path short there.
    if (value.find('\0') != std::string::npos) throw InputError("it has a zero byte");
    if (!set_description(option, value) && !set_build(option, value) && !set_file(option, value) &&
        !set_solver(option, value))
      throw InputError("there is no such option");
  } catch (const InputError& error) {
    throw v2::Error(v2::Error::Kind::kBadInput, option + ": " + error.what());
  }
}

void Request::refuse_file_options() const {
  if (file_option_.empty()) return;
  throw v2::Error(v2::Error::Kind::kBadInput,
                  file_option_ + " cannot be used here: it goes with generating a file");
}

void Request::refuse_solver_options() const {
  if (solver_option_.empty()) return;
  throw v2::Error(v2::Error::Kind::kBadInput, solver_option_ + " cannot be used here: it goes with a solver");
}

v2::Table Request::generate() const {
  refuse_solver_options();
  return v2::generate(description_, file_, options);
}

std::filesystem::path Request::generate_file() const {
  refuse_solver_options();
  return v2::generate_file(description_, file_, options);
}

v2::Estimate Request::estimate() const {
  refuse_solver_options();
  return v2::estimate(description_, file_, options);
}

v2::Solver Request::solver() const {
  refuse_file_options();
  return v2::Solver(description_, solver_, options);
}

const v2::Description& Request::description() const {
  refuse_file_options();
  refuse_solver_options();
  return description_;
}

}  // namespace cubetab::api
