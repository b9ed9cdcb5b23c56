#include "cli/bench/stress.hpp"

#include <fmt/format.h>
#include <omp.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <fstream>
#include <mutex>

#include "cli/bench/checker.hpp"
#include "core/units.hpp"
#include "gen/blocks/line_mask.hpp"
#include "gen/build/seeding.hpp"
#include "gen/indexed/search.hpp"
#include "gen/parallel.hpp"

namespace cubetab::bench {
namespace {

constexpr std::size_t kTrio = 3;
/// The rest of the system must go on running.
constexpr double kShareOfMemory = 0.85;
/// With so many, what is left over is a ninth at most.
constexpr std::size_t kLeastTrios = 8;

std::optional<std::uint64_t> physical_address_of(std::uint64_t address) {
  constexpr std::uint64_t kFrameMask = (std::uint64_t{1} << 55U) - 1;
  const auto page_bytes = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  std::uint64_t entry = 0;
  std::ifstream map;
  // The kernel refuses to read parts of entries, as a buffer of any other size would.
  map.rdbuf()->pubsetbuf(nullptr, 0);
  map.open("/proc/self/pagemap", std::ios::binary);
  map.seekg(static_cast<std::streamoff>(address / page_bytes * sizeof entry));
  map.read(reinterpret_cast<char*>(&entry), sizeof entry);
  if ((entry & kFrameMask) == 0) return std::nullopt;
  return (entry & kFrameMask) * page_bytes + address % page_bytes;
}

std::string in_words(const Mismatch& found) {
  return fmt::format("search {} has a wrong {} at page {}, line {}, bit {}, {} depth {}: address {:#x}{}{}",
                     found.search, static_cast<int>(found.value), found.page, found.line, found.bit,
                     found.was_right ? "which has changed in memory since" : "as it wrote", found.depth,
                     found.address,
                     found.physical_address ? fmt::format(", physical {:#x}", *found.physical_address) : "",
                     found.node ? fmt::format(", NUMA node {}", *found.node) : "");
}

class Stress {
 public:
  explicit Stress(const StressPlan& plan)
      : plan_(plan),
        room_(kShareOfMemory * static_cast<double>(plan.memory)),
        rung_(choose_rung(~std::uint64_t{0}, static_cast<std::uint64_t>(room_ / (kTrio * kLeastTrios)))),
        checker_(rung_),
        builder_(rung_.builder(plan.search, plan.memory)),
        for_each_(parallel_for_each(plan.search.threads)),
        index_(classified(*builder_.layout(), for_each_)),
        tables_(builder_.space(), index_, index_.all_pages(), builder_.options().search, for_each_) {}

  StressResult run() {
    allocate();
    StressResult result{.workload = rung_.name,
                        .threads = plan_.search.threads,
                        .searches = searches_.size(),
                        .bytes = searches_.size() * rung_.bitmap_bytes()};
    say(fmt::format("{} searches of {} hold {}", result.searches, rung_.name,
                    in_bytes(static_cast<double>(result.bytes))));
    const double start = omp_get_wtime();
    do {
      if (!search_trio(result.finished_searches % searches_.size())) break;
      result.finished_searches += kTrio;
      if (result.finished_searches % searches_.size() == 0)
        say(fmt::format("pass {} is right, after {:.0f} s", result.finished_searches / searches_.size(),
                        omp_get_wtime() - start));
    } while (omp_get_wtime() - start < plan_.seconds);
    for (std::size_t first = 0; first < searches_.size() && fault_.empty(); first += kTrio)
      still_agree(first);
    result.seconds = omp_get_wtime() - start;
    result.fault = fault_;
    result.mismatch = mismatch_;
    return result;
  }

 private:
  enum class Bitmap : std::uint8_t { kCurrent, kLagging };

  void say(const std::string& text) const {
    if (plan_.on_progress) plan_.on_progress(text);
  }

  void allocate() {
    // Each bitmap is rounded up to huge pages.
    const double bytes = SeenBitmaps::bytes(static_cast<double>(index_.blocks()), index_.layout().lines(),
                                            NextLevel::kLaggingBitmap) +
                         2 * kHugePage;
    const auto trios = static_cast<std::size_t>(std::max(0.0, room_ - kProcessBytes) / (kTrio * bytes));
    if (trios == 0) {
      throw Error(
          "a stress test needs " + in_bytes((kTrio * bytes + kProcessBytes) / kShareOfMemory) + " of memory",
          Remedy::kMoreMemory);
    }
    // Lists would borrow the lagging bitmap, in a different order for each search.
    while (searches_.size() < kTrio * trios)
      searches_
          .emplace_back(tables_, builder_.options().search,
                        IndexedSetting{.way = IndexedSetting::Way::kPatches})
          .reset();
    depths_.resize(trios);
  }

  /// Returns whether all was right. The trio is that from search number `first` on.
  bool search_trio(std::size_t first) {
    if (!still_agree(first)) return false;
    for (std::size_t number = first; number < first + kTrio; ++number) {
      searches_[number].reset();
      seed_goals(builder_.space(), index_, searches_[number], for_each_);
    }
    std::array<Counts, kTrio> counts;
    counts.fill({searches_[first].count()});
    for (std::size_t& depth = depths_[first / kTrio] = 0;
         searches_[first].count() < rung_.states && counts[0].back() != 0;) {
      ++depth;
      for (std::size_t member = 0; member < kTrio; ++member) {
        IndexedSearch& search = searches_[first + member];
        if (plan_.before_level) plan_.before_level(first + member, depth, search.bitmaps());
        counts[member].push_back(search.step({}).value());
      }
      // A wrong bit spreads, so its origin is in the older bitmap if it is in both.
      if (!agree(first, Bitmap::kLagging, true) || !agree(first, Bitmap::kCurrent, false)) return false;
    }
    for (std::size_t member = 0; member < kTrio && fault_.empty(); ++member) {
      if (const std::optional<std::string> fault = checker_.fault_of(counts[member]))
        fault_ = fmt::format("search {} gave {}", first + member, *fault);
    }
    return fault_.empty();
  }

  /// Of a trio that has been waiting.
  bool still_agree(std::size_t first) {
    return agree(first, Bitmap::kLagging, true) && agree(first, Bitmap::kCurrent, true);
  }

  [[nodiscard]] const Line* lines_of(std::size_t search, Bitmap bitmap, std::size_t block) const {
    const SeenBitmaps& bitmaps = searches_[search].bitmaps();
    return bitmap == Bitmap::kCurrent ? bitmaps.current(block) : bitmaps.lagging(block);
  }

  bool agree(std::size_t first, Bitmap bitmap, bool was_right) {
    std::mutex lock;
    std::optional<std::pair<std::size_t, Mismatch>> earliest;
    for_each_(index_.blocks(), [&](std::size_t block) {
      const std::optional<Mismatch> found = compare_block(first, bitmap, block);
      if (!found) return;
      const std::scoped_lock guard(lock);
      if (!earliest || block < earliest->first) earliest = {block, *found};
    });
    if (!earliest) return true;

    Mismatch& found = mismatch_.emplace(earliest->second);
    const std::size_t depth = depths_[first / kTrio];
    found.depth = bitmap == Bitmap::kLagging && depth != 0 ? depth - 1 : depth;
    found.was_right = was_right;
    found.physical_address = physical_address_of(found.address);
    if (const Homes& homes = *searches_[found.search].homes(); homes.team().nodes() > 1)
      found.node = homes.team().system_number(homes.of_page(found.page).node);
    fault_ = in_words(found);
    return false;
  }

  [[nodiscard]] std::optional<Mismatch> compare_block(std::size_t first, Bitmap bitmap,
                                                      std::size_t block) const {
    const Layout& layout = index_.layout();
    std::array<const std::uint64_t*, kTrio> words{};
    for (std::size_t member = 0; member < kTrio; ++member)
      words[member] = reinterpret_cast<const std::uint64_t*>(lines_of(first + member, bitmap, block));
    for (std::size_t word = 0; word < layout.lines() * kLineBits / kWordBits; ++word) {
      const std::array values{words[0][word], words[1][word], words[2][word]};
      if (values[0] == values[1] && values[0] == values[2]) continue;
      const std::uint64_t majority =
          (values[0] & values[1]) | (values[0] & values[2]) | (values[1] & values[2]);
      std::size_t member = 0;
      while (values[member] == majority) ++member;
      const auto bit = static_cast<std::size_t>(std::countr_zero(values[member] ^ majority));
      return Mismatch{.search = first + member,
                      .page = block / layout.lanes(),
                      .line = word * kWordBits / kLineBits,
                      .bit = block % layout.lanes() * layout.stride() + (word * kWordBits + bit) % kLineBits,
                      .value = (values[member] >> bit & 1U) != 0,
                      .address = reinterpret_cast<std::uintptr_t>(words[member] + word) + bit / 8};
    }
    return std::nullopt;
  }

  const StressPlan& plan_;
  double room_;
  Workload rung_;
  Checker checker_;
  TableBuilder builder_;
  ForEach for_each_;
  Index index_;
  SweepTables tables_;
  std::deque<IndexedSearch> searches_;
  /// The last level of each trio.
  std::vector<std::size_t> depths_;
  std::string fault_;
  std::optional<Mismatch> mismatch_;
};

}  // namespace

StressResult run_stress(const StressPlan& plan) {
  return Stress(plan).run();
}

std::string stress_text(const StressResult& result) {
  const double passes = static_cast<double>(result.finished_searches) / static_cast<double>(result.searches);
  const char* const all_right =
      passes < 1 ? "no mismatch, but the time was too short to use all that memory" : "no mismatch";
  return fmt::format("{} searches of {} were right in {:.0f} s on {} threads: {:.2f} passes over {}\n{}\n",
                     result.finished_searches, result.workload, result.seconds, result.threads, passes,
                     in_bytes(static_cast<double>(result.bytes)),
                     result.fault.empty() ? all_right : "MISMATCH: " + result.fault);
}

}  // namespace cubetab::bench
