#include "api/conversions.hpp"

#include <new>
#include <system_error>

#include "tables/table_folder.hpp"

namespace cubetab::api {
namespace {

std::string message_of(const Error& error) {
  const bool may_sample = error.remedy() == Remedy::kSample || error.remedy() == Remedy::kMoreMemoryOrSample;
  return error.what() + std::string(may_sample ? " (give sample=N for an estimate)" : "");
}

}  // namespace

v2::Histogram public_histogram(const Problem& problem, const Histogram& histogram) {
  std::vector<std::string> moves;
  moves.reserve(problem.moves.size());
  for (const Move& move : problem.moves) moves.push_back(move.name);
  return {.table = problem.name,
          .puzzle = problem.puzzle.name,
          .metric = std::string(problem.metric.name),
          .goal = problem.goal_text,
          .moves = std::move(moves),
          .counts = histogram.counts,
          .partial = histogram.partial};
}

SolveRequest checked_request(std::size_t count, std::size_t within) {
  if (count == 0) throw InputError("the count of solutions must be at least 1");
  if (within > SolveRequest::kMaxSlack) {
    throw InputError("solutions may be at most " + std::to_string(SolveRequest::kMaxSlack) +
                     " moves longer than optimal");
  }
  return {.count = count, .slack = within};
}

void throw_publicly() {
  using Kind = v2::Error::Kind;
  try {
    throw;
  } catch (const InputError& error) {
    throw v2::Error(Kind::kBadInput, message_of(error));
  } catch (const TableMissing& error) {
    throw v2::Error(Kind::kMissingTable, error.what() + std::string(" (generate it first)"));
  } catch (const Stopped& error) {
    throw v2::Error(Kind::kStopped, error.what());
  } catch (const GaveUp& error) {
    throw v2::Error(Kind::kGaveUp, error.what());
  } catch (const Error& error) {
    throw v2::Error(is_for_lack_of_memory(error.remedy()) ? Kind::kOutOfMemory : Kind::kFailure,
                    message_of(error));
  } catch (const std::system_error& error) {
    throw v2::Error(Kind::kFailure, error.what());
  } catch (const std::bad_alloc&) {
    throw v2::Error(Kind::kOutOfMemory, "out of memory");
  }
}

}  // namespace cubetab::api
