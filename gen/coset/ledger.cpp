#include "gen/coset/ledger.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include "core/error.hpp"
#include "core/system/input_stream.hpp"
#include "core/text/lines.hpp"
#include "gen/coset/ledger_lines.hpp"
#include "tables/format/problem_fields.hpp"

namespace cubetab {
namespace {

/// A power cut loses at most this much. Waiting for the disk each time would slow the smallest cosets.
constexpr std::chrono::seconds kSyncEvery{1};

std::string in_words(const std::string& key, const CosetRun& run) {
  if (key == "listed") return "list of cosets";
  if (key != "definition") return key;
  return run.choice == CosetRun::Choice::kListed ? "list of cosets, or its puzzle" : "puzzle's definition";
}

bool fits(const CosetRun& run, const CosetRecord& record) {
  const CosetResult& result = record.result;
  std::uint64_t left = run.order;
  for (const std::uint64_t count : result.counts) {
    if (count > left) return false;
    left -= count;
  }
  const bool may_be_partial =
      result.too_far || (run.job.max_depth && result.counts.size() == *run.job.max_depth + 1);
  return result.exact_depth < result.counts.size() && (left == 0 || may_be_partial) && record.weight != 0 &&
         record.weight <= run.cosets && run.order != 0;
}

}  // namespace

CosetRun describe_run(const Subgroup& subgroup, const CosetJob& job, CosetRun::Choice choice,
                      std::uint64_t seed, std::span<const CosetTask> listed) {
  std::uint64_t hash = fingerprint(subgroup.cosets());
  for (const CosetTask& task : listed)
    hash = XXH3_64bits_withSeed(task.state.data(), task.state.size() * sizeof(Point), hash);
  return {.heading = heading_of(subgroup.whole()),
          .subgroup = subgroup.generators(),
          .order = subgroup.order().narrow().value(),
          .cosets = subgroup.index().narrow().value(),
          .job = job,
          .choice = choice,
          .seed = seed,
          .listed = listed.size(),
          .definition = fmt::format("{:016x}", hash)};
}

std::string mark_of(const CosetRun& run) {
  const std::string line = ledger_line(run);
  return fmt::format("{:012x}", XXH3_64bits(line.data(), line.size()) >> 16U);
}

LedgerReader::Ending LedgerReader::read(const Stream& text, const std::string& name) {
  Ending ending;
  const auto take_line = [&](const LineSplitter::Line& line, bool is_open) {
    if (!line.too_long && line.text.find_first_not_of(" \t") == std::string_view::npos) return;
    const std::string place = name + ", line " + std::to_string(line.number);
    std::variant<CosetRun, CosetRecord> content;
    try {
      content = parse_ledger_line(line.text);
    } catch (const InputError& error) {
      // Any other file must not lose its only line.
      const bool starts_a_run =
          job_ ? ledger_line(*job_).starts_with(line.text) : line.text.starts_with("{\"choice\":");
      ending.is_torn = is_open && !line.too_long && (ending.last_run || starts_a_run);
      if (ending.is_torn) return;
      throw InputError(place + " is not that of a ledger: " + error.what());
    }
    try {
      if (const auto* run = std::get_if<CosetRun>(&content)) {
        if (!job_) job_ = *run;
        if (const std::string key = difference(*job_, *run); !key.empty())
          throw InputError("it is of another job, which differs in its " + in_words(key, *run));
        ending.last_run = *run;
      } else {
        if (!ending.last_run) throw InputError("a ledger starts with the line that describes its run");
        take(*ending.last_run, std::get<CosetRecord>(content));
      }
    } catch (const InputError& error) {
      throw InputError(place + ": " + error.what());
    }
  };

  LineSplitter lines;
  for (std::string_view piece = text(); !piece.empty(); piece = text()) {
    lines.feed(piece);
    while (const std::optional<LineSplitter::Line> line = lines.next()) take_line(*line, /*is_open=*/false);
  }
  lines.finish();
  while (const std::optional<LineSplitter::Line> line = lines.next()) {
    ending.open_bytes = line->text.size();
    take_line(*line, /*is_open=*/true);
  }
  return ending;
}

void LedgerReader::take(const CosetRun& run, const CosetRecord& record) {
  if (!fits(run, record)) throw InputError("its counts do not fit the subgroup");
  // Two proofs of one coset may find different solutions.
  const char* const verdict = record.result.too_far ? ": disproved" : ": proved";
  const std::size_t hash =
      std::hash<std::string>()(run.job.prove ? record.sequence + verdict : ledger_line(record));
  const auto [known, is_new] = known_[run.seed].try_emplace(record.number, hash);
  if (known->second != hash)
    throw InputError("coset " + std::to_string(record.number) + " has another result in an earlier line");
  if (is_new) on_record_(run, record);
}

bool LedgerReader::has(std::uint64_t seed, std::uint64_t number) const {
  const auto of_seed = known_.find(seed);
  return of_seed != known_.end() && of_seed->second.contains(number);
}

Ledger::Ledger(const std::filesystem::path& path, const CosetRun& run,
               const LedgerReader::OnRecord& on_record)
    : file_(path), reader_(run, on_record) {
  InputStream bytes(absolute(path));
  const LedgerReader::Ending ending = reader_.read([&] { return bytes.read(); }, path);
  if (ending.is_torn) {
    file_.drop_last(ending.open_bytes);
  } else if (ending.open_bytes != 0) {
    file_.append("\n");
  }
  if (ending.last_run) last_seed_ = ending.last_run->seed;
}

void Ledger::append(const CosetRun& run, const CosetRecord& record) {
  if (std::exchange(last_seed_, run.seed) != run.seed) file_.append(ledger_line(run));
  file_.append(ledger_line(record));
  if (std::chrono::steady_clock::now() < next_sync_) return;
  file_.sync();
  next_sync_ = std::chrono::steady_clock::now() + kSyncEvery;
}

}  // namespace cubetab
