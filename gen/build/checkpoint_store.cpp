#include "gen/build/checkpoint_store.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "gen/build/shared_writer.hpp"
#include "gen/parallel.hpp"
#include "tables/container/writer.hpp"
#include "tables/format/problem_fields.hpp"

namespace cubetab {
namespace {

constexpr double kLeastInterval = 60;
/// Searching lasts this many times longer than saving.
constexpr double kSearchPerSave = 25;
/// The guess for the first checkpoint, in bytes a second.
constexpr double kWriteSpeed = 200e6;
constexpr std::uint64_t kReadBytes = std::uint64_t{1} << 19U;

/// Once a search is over, the planes hold all that is left to know.
const Line* all_seen(std::size_t lines, std::vector<Line>& scratch) {
  scratch.assign(lines, first_bits(kLineBits));
  return scratch.data();
}

}  // namespace

std::filesystem::path checkpoint_path(const CheckpointOptions& options, const CheckpointHeader& job) {
  return options.stem.empty() ? "" : options.stem.string() + "." + job_mark(job) + ".checkpoint";
}

CheckpointStore::CheckpointStore(const BuildOptions& options, CheckpointHeader job, unsigned writers)
    : options_(options),
      communicator_(*options.members),
      writers_(writers),
      header_(std::move(job)),
      path_(checkpoint_path(options.checkpoints, header_)) {
  communicator_.require_same_job(
      checkpoint_path({.stem = path_.empty() ? "unsaved" : "saved"}, header_).string());
  if (path_.empty()) return;
  if (look_at(path_)) {
    options_.note(path_.string() + ": this checkpoint belongs to another job; going on without checkpoints");
    path_.clear();
  }
  if (found_) return;
  const std::filesystem::path unmarked = options.checkpoints.stem.string() + ".checkpoint";
  look_at(unmarked);
  if (found_) unmarked_path_ = unmarked;
}

bool CheckpointStore::look_at(const std::filesystem::path& path) {
  std::error_code unknown;
  if (!communicator_.any(exists(path, unknown))) return false;
  bool foreign = false;
  try {
    foreign = open(path);
  } catch (const Error& error) {
    options_.note(std::string(error.what()) + "; starting afresh");
  }
  if (communicator_.any(!found_) && found_) {
    options_.note(path.string() + ": another rank cannot use this checkpoint; starting afresh");
    found_.reset();
  }
  if (found_ && !communicator_.agree({reinterpret_cast<const char*>(found_->description().data()),
                                      found_->description().size()})) {
    options_.note(path.string() + ": another rank has a different checkpoint; starting afresh");
    found_.reset();
  }
  return foreign;
}

bool CheckpointStore::open(const std::filesystem::path& path) {
  Container file(path, kCheckpointFile);
  CheckpointHeader stored;
  try {
    stored = decode_checkpoint(file.description(), file.version());
    if (stored.payload_bytes() != file.size()) throw Error("its length does not fit its description");
  } catch (const Error& error) {
    throw Error(path.string() + ": damaged checkpoint: " + error.what());
  }
  if (stored.settings != header_.settings || !same_table(stored.table.problem, header_.table.problem) ||
      stored.table.board.kept() != header_.table.board.kept()) {
    return true;
  }
  // Damage must show before any of it is used.
  read_own_blocks(file, stored, [](std::size_t, const Line*) {});
  header_ = std::move(stored);
  found_ = std::move(file);
  return false;
}

void CheckpointStore::read_own_blocks(const Container& file, const CheckpointHeader& header,
                                      const Visit& visit) const {
  const PageIndex& index = header.index();
  const PageRange pages = communicator_.own_pages(index.stored_pages());
  const std::size_t end = pages.end * index.shape().blocks_per_page;
  const std::size_t block_lines = header.block_bytes() / sizeof(Line);
  const std::size_t run = kReadBytes / header.block_bytes() + 1;
  parallel_for_each(options_.search.threads)(
      (pages.size() * index.shape().blocks_per_page + run - 1) / run, [&](std::size_t number) {
        const std::size_t first = pages.first * index.shape().blocks_per_page + number * run;
        std::vector<Line> lines(std::min(run, end - first) * block_lines);
        file.read(first * header.block_bytes(),
                  {reinterpret_cast<std::uint8_t*>(lines.data()), lines.size() * sizeof(Line)});
        for (std::size_t i = 0; i * block_lines < lines.size(); ++i)
          visit(first + i, &lines[i * block_lines]);
      });
}

void CheckpointStore::begin(Addressing index, DistancePlanes* distances) {
  header_.table.addressing = std::move(index);
  // Another release may plan another layout.
  communicator_.require_same_job(std::to_string(header_.index().stored_pages()) + " " +
                                 std::to_string(header_.index().entries()));
  distances_ = distances;
}

std::optional<Histogram> CheckpointStore::restore(BitmapSearch& search) {
  if (!found_) return std::nullopt;
  const std::size_t lines = header_.index().shape().lines;
  if (distances_ != nullptr) distances_->add_planes(header_.planes);
  const auto load = [&](std::size_t block, const Line* bitmaps) {
    search.load(block, bitmaps);
    for (std::size_t plane = 0; plane < header_.planes; ++plane)
      distances_->load(plane, block * lines, {bitmaps + (plane + 1) * lines, lines});
  };
  search.fill([&] { read_own_blocks(*found_, header_, load); });
  found_.reset();
  search.resume_from(header_.table.histogram);
  saved_depth_ = header_.table.histogram.depth();
  options_.note("resuming at depth " + std::to_string(*saved_depth_));
  return header_.table.histogram;
}

bool CheckpointStore::due(std::size_t depth, bool stopping) const {
  if (path_.empty() || saved_depth_ == depth) return false;
  const double waited = std::chrono::duration<double>(Clock::now() - last_).count();
  if (options_.checkpoints.seconds)
    return stopping || waited >= static_cast<double>(*options_.checkpoints.seconds);
  if (stopping) return waited >= kSecondsWorthKeeping;
  return waited >= std::max(kLeastInterval,
                            kSearchPerSave *
                                cost_.value_or(static_cast<double>(header_.payload_bytes()) / kWriteSpeed));
}

void CheckpointStore::save_if_due(const Histogram& histogram, const BitmapSearch& search) {
  offer(histogram, &search, /*stopping=*/false);
}

// A level that was given up leaves some of its bits in the planes. They are right, and are set again on
// resuming.
void CheckpointStore::save_and_stop(const Histogram& histogram, const BitmapSearch* search) {
  offer(histogram, search, /*stopping=*/true);
  throw Stopped(saved_depth_ ? "stopped; the same command goes on from depth " + std::to_string(*saved_depth_)
                             : "stopped, with no checkpoint");
}

void CheckpointStore::offer(const Histogram& histogram, const BitmapSearch* search, bool stopping) {
  header_.planes = distances_ == nullptr ? 0 : distances_->planes();
  if (!communicator_.any(communicator_.leads() && due(histogram.depth(), stopping))) return;
  header_.table.histogram = histogram;
  save(search);
}

void CheckpointStore::copy_out(const BitmapSearch* search, std::uint64_t offset,
                               std::span<std::uint8_t> out) const {
  const std::size_t lines = header_.index().shape().lines;
  const std::size_t bitmap_bytes = lines * sizeof(Line);
  std::vector<Line> scratch;
  const auto seen = [&](std::size_t block) {
    return search != nullptr ? search->seen(block, scratch) : all_seen(lines, scratch);
  };
  while (!out.empty()) {
    const std::size_t block = offset / header_.block_bytes();
    const std::size_t bitmap = offset % header_.block_bytes() / bitmap_bytes;
    const Line* from =
        bitmap == 0 ? seen(block) : distances_->view(bitmap - 1, block * lines, lines, scratch);
    const std::size_t count = std::min(out.size(), bitmap_bytes - offset % bitmap_bytes);
    std::memcpy(out.data(), reinterpret_cast<const std::uint8_t*>(from) + offset % bitmap_bytes, count);
    offset += count;
    out = out.subspan(count);
  }
}

void CheckpointStore::save(const BitmapSearch* search) {
  const Clock::time_point start = Clock::now();
  const auto own = [&](std::uint64_t offset, std::span<std::uint8_t> out) { copy_out(search, offset, out); };
  try {
    const Blueprint blueprint =
        blueprint_of(path_, kCheckpointFile.in_version(header_.table.format_version()),
                     encode_checkpoint(header_), header_.payload_bytes(), Codec::kZstd);
    write_shared(path_, blueprint, {.members = &communicator_, .pages = header_.index().stored_pages()},
                 writers_, own);
    saved_depth_ = header_.table.histogram.depth();
    remove(std::exchange(unmarked_path_, {}));
  } catch (const Error& error) {
    options_.note(std::string(error.what()) + "; going on without a new checkpoint");
  }
  last_ = Clock::now();
  cost_ = std::chrono::duration<double>(last_ - start).count();
}

void CheckpointStore::discard() const {
  remove(path_);
  remove(unmarked_path_);
}

void CheckpointStore::remove(const std::filesystem::path& path) const {
  if (std::error_code ignored; communicator_.leads() && !path.empty()) std::filesystem::remove(path, ignored);
}

}  // namespace cubetab
