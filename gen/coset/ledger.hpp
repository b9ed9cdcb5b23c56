// The results of many cosets in a file, a line for each as soon as it is known. A kill can tear only the last
// line, and that coset is then done again. Ledgers that are joined end to end are a ledger.
#pragma once

#include <chrono>
#include <map>
#include <unordered_map>

#include "core/system/log_file.hpp"
#include "core/text/decoder.hpp"
#include "gen/coset/selection.hpp"

namespace cubetab {

/// `listed` are all cosets of a list, whichever are to be searched.
CosetRun describe_run(const Subgroup& subgroup, const CosetJob& job, CosetRun::Choice choice,
                      std::uint64_t seed, std::span<const CosetTask> listed);
/// For the name of a file. Runs that may not share a ledger differ in it, and so do seeds.
std::string mark_of(const CosetRun& run);

/// Reads ledgers of one job, and passes on each coset once.
class LedgerReader {
 public:
  /// `run` has the seed of the record's own ledger.
  using OnRecord = std::function<void(const CosetRun& run, const CosetRecord& record)>;

  /// Without `job`, the first ledger says what it is.
  LedgerReader(std::optional<CosetRun> job, OnRecord on_record)
      : job_(std::move(job)), on_record_(std::move(on_record)) {}

  struct Ending {
    /// The length of a last line that has no end, and whether it was left out as torn.
    std::size_t open_bytes = 0;
    bool is_torn = false;
    /// Nothing if the file is empty.
    std::optional<CosetRun> last_run{};
  };
  /// Throws InputError for a line that is damaged, belongs to another job or contradicts an earlier one.
  Ending read(const Stream& text, const std::string& name);

  [[nodiscard]] const std::optional<CosetRun>& job() const { return job_; }
  [[nodiscard]] bool has(std::uint64_t seed, std::uint64_t number) const;

 private:
  void take(const CosetRun& run, const CosetRecord& record);

  std::optional<CosetRun> job_;
  OnRecord on_record_;
  /// By seed and number, a hash of each record.
  std::map<std::uint64_t, std::unordered_map<std::uint64_t, std::size_t>> known_;
};

/// A ledger that this process alone adds to.
class Ledger {
 public:
  /// Creates it if need be, and passes on what it has. Throws as LedgerReader does, and then changes nothing.
  Ledger(const std::filesystem::path& path, const CosetRun& run, const LedgerReader::OnRecord& on_record);

  /// Whether it had this coset when it was opened.
  [[nodiscard]] bool had(std::uint64_t seed, std::uint64_t number) const { return reader_.has(seed, number); }
  void append(const CosetRun& run, const CosetRecord& record);
  void sync() { file_.sync(); }

 private:
  LogFile file_;
  LedgerReader reader_;
  /// That of the last line which describes a run.
  std::optional<std::uint64_t> last_seed_;
  std::chrono::steady_clock::time_point next_sync_;
};

}  // namespace cubetab
