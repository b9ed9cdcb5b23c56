#include "cli/job/checkpoints.hpp"

#include <algorithm>
#include <cstring>

#include "gen/parallel.hpp"
#include "tables/container/writer.hpp"
#include "tables/problem_fields.hpp"

namespace cubetab {
namespace {

constexpr double kLeastInterval = 60;
/// A search that is stopped sooner than this has nothing worth a file.
constexpr double kWorthKeeping = 2;
/// Searching lasts this many times longer than saving.
constexpr double kSearchPerSave = 25;
/// The guess for the first checkpoint, in bytes a second.
constexpr double kWriteSpeed = 200e6;
constexpr std::uint64_t kReadBytes = std::uint64_t{1} << 19U;

}  // namespace

Checkpoints::Checkpoints(const CheckpointOptions& options, const SearchOptions& search, CheckpointHeader job)
    : options_(options),
      team_(team_or_alone(search.team)),
      threads_(search.threads),
      header_(std::move(job)) {
  std::error_code unknown;
  if (team_.sum(!options.path.empty() && exists(options.path, unknown) ? 1 : 0) == 0) return;
  try {
    open();
  } catch (const Error& error) {
    note(std::string(error.what()) + "; starting afresh");
  }
  if (team_.sum(found_ ? 0 : 1) == 0) return;
  if (found_) note(options.path.string() + ": another rank cannot use this checkpoint; starting afresh");
  found_.reset();
}

void Checkpoints::open() {
  Container file(options_.path, kCheckpointFile);
  CheckpointHeader stored;
  try {
    stored = decode_checkpoint(file.description());
    if (stored.payload_bytes() != file.size()) throw Error("its length does not fit its description");
  } catch (const Error& error) {
    throw Error(options_.path.string() + ": damaged checkpoint: " + error.what());
  }
  if (stored.request != header_.request || !same_table(stored.table.problem, header_.table.problem) ||
      stored.table.board.kept() != header_.table.board.kept()) {
    throw Error(options_.path.string() + ": this checkpoint belongs to another job");
  }
  // Damage must show before any of it is used.
  read_own_blocks(file, stored, [](std::size_t, const Line*) {});
  header_ = std::move(stored);
  found_ = std::move(file);
}

void Checkpoints::read_own_blocks(const Container& file, const CheckpointHeader& header,
                                  const Visit& visit) const {
  const Index& index = *header.table.index;
  const PageRange pages = team_.share(index.stored_pages(), team_.rank());
  const std::size_t end = pages.end * index.layout().lanes();
  const std::size_t block_lines = header.block_bytes() / sizeof(Line);
  const std::size_t run = kReadBytes / header.block_bytes() + 1;
  parallel_for_each(threads_)(
      (pages.size() * index.layout().lanes() + run - 1) / run, [&](std::size_t number) {
        const std::size_t first = pages.first * index.layout().lanes() + number * run;
        std::vector<Line> lines(std::min(run, end - first) * block_lines);
        file.read(first * header.block_bytes(),
                  {reinterpret_cast<std::uint8_t*>(lines.data()), lines.size() * sizeof(Line)});
        for (std::size_t i = 0; i * block_lines < lines.size(); ++i)
          visit(first + i, &lines[i * block_lines]);
      });
}

void Checkpoints::begin(std::shared_ptr<const Index> index, Distances* distances) {
  header_.table.index = std::move(index);
  distances_ = distances;
  listen(StopState::kListening);
}

std::optional<Histogram> Checkpoints::restore(const Load& load) {
  if (!found_) return std::nullopt;
  const std::size_t lines = header_.table.index->layout().lines();
  if (distances_ != nullptr) distances_->add_planes(header_.planes);
  read_own_blocks(*found_, header_, [&](std::size_t block, const Line* bitmaps) {
    load(block, bitmaps);
    for (std::size_t plane = 0; plane < header_.planes; ++plane)
      distances_->load(plane, block * lines, {bitmaps + (plane + 1) * lines, lines});
  });
  found_.reset();
  saved_depth_ = header_.table.histogram.depth();
  note("resuming at depth " + std::to_string(*saved_depth_));
  return header_.table.histogram;
}

bool Checkpoints::due(bool stopping) const {
  if (options_.path.empty() || saved_depth_ == header_.table.histogram.depth()) return false;
  const double waited = std::chrono::duration<double>(Clock::now() - last_).count();
  if (options_.seconds) return stopping || waited >= static_cast<double>(*options_.seconds);
  if (stopping) return waited >= kWorthKeeping;
  return waited >= std::max(kLeastInterval,
                            kSearchPerSave *
                                cost_.value_or(static_cast<double>(header_.payload_bytes()) / kWriteSpeed));
}

// A level that was given up leaves some of its bits in the planes. They are right, and are set again on
// resuming.
void Checkpoints::offer(const Histogram& histogram, const BlockSource& levels, bool stopping) {
  header_.table.histogram = histogram;
  header_.planes = distances_ == nullptr ? 0 : distances_->planes();
  if (team_.sum(team_.rank() == 0 && due(stopping) ? 1 : 0) != 0) save(levels);
  if (!stopping) return;
  throw Stopped(saved_depth_ ? "stopped; the same command goes on from depth " + std::to_string(*saved_depth_)
                             : "stopped, with no checkpoint");
}

void Checkpoints::copy_out(const BlockSource& levels, std::uint64_t offset,
                           std::span<std::uint8_t> out) const {
  const std::size_t lines = header_.table.index->layout().lines();
  const std::size_t bitmap_bytes = lines * sizeof(Line);
  std::vector<Line> scratch;
  while (!out.empty()) {
    const std::size_t block = offset / header_.block_bytes();
    const std::size_t bitmap = offset % header_.block_bytes() / bitmap_bytes;
    const Line* from =
        bitmap == 0 ? levels.block(block).lines : distances_->view(bitmap - 1, block * lines, lines, scratch);
    const std::size_t count = std::min(out.size(), bitmap_bytes - offset % bitmap_bytes);
    std::memcpy(out.data(), reinterpret_cast<const std::uint8_t*>(from) + offset % bitmap_bytes, count);
    offset += count;
    out = out.subspan(count);
  }
}

void Checkpoints::save(const BlockSource& levels) {
  const Clock::time_point start = Clock::now();
  const Index& index = *header_.table.index;
  const auto own = [&](std::uint64_t offset, std::span<std::uint8_t> out) { copy_out(levels, offset, out); };
  team_.gather(index.stored_pages(), index.layout().lanes() * header_.block_bytes(), own,
               [&](const ByteSource& all) {
                 try {
                   write_container(options_.path, kCheckpointFile, encode_checkpoint(header_),
                                   header_.payload_bytes(), Codec::kZstd, threads_, all);
                   saved_depth_ = header_.table.histogram.depth();
                 } catch (const Error& error) {
                   note(std::string(error.what()) + "; going on without a new checkpoint");
                 }
               });
  last_ = Clock::now();
  cost_ = std::chrono::duration<double>(last_ - start).count();
}

void Checkpoints::end() {
  const bool requested = stop_requested();
  listen(StopState::kDeaf);
  if (team_.sum(requested ? 1 : 0) != 0) throw Stopped("stopped");
}

void Checkpoints::discard() const {
  if (std::error_code ignored; team_.rank() == 0 && !options_.path.empty()) remove(options_.path, ignored);
}

void Checkpoints::listen(StopState state) const {
  if (options_.stop != nullptr) *options_.stop = state;
}

void Checkpoints::note(const std::string& text) const {
  if (options_.on_note && team_.rank() == 0) options_.on_note(text);
}

}  // namespace cubetab
