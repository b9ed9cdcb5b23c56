// The sorter of seeds against the search's own way to set them.
#include <gtest/gtest.h>

#include "gen/coset/seed_sorter.hpp"
#include "gen/parallel.hpp"
#include "tests/gen/coset/small_cosets.hpp"

namespace cubetab::test {
namespace {

TEST(SeedSorter, SetsWhatTheSearchWould) {
  constexpr unsigned kSeedThreads = 3;
  const Subgroup subgroup(load_puzzle("3x3x3"), {.name = "seeds", .moves = "U,R,L2,F2"}, "U,R2,L2,F2");
  const TableBuilder builder = plan_sweep(subgroup, coset_options(kSeedThreads));
  const Layout& layout = *builder.layout();
  const Index index(layout);
  const SearchOptions& options = builder.options().search;
  const SweepTables tables(builder.space(), index, index.all_pages(), options,
                           parallel_for_each(kSeedThreads));
  const TwinMoves twins(subgroup);
  ASSERT_EQ(twins.size(), 2U);

  std::mt19937_64 random(3);
  std::vector<Address> addresses(layout.pages() * layout.lines() / 4);
  std::vector<Twin> twin_of(addresses.size());
  const auto draw = [&](std::size_t pages) {
    for (Address& address : addresses) {
      address = {.page = static_cast<std::uint32_t>(random() % pages),
                 .line = static_cast<std::uint16_t>(random() % layout.lines()),
                 .bit = static_cast<std::uint16_t>(random() % layout.bits())};
    }
    for (Twin& twin : twin_of) twin = static_cast<Twin>(random() % twins.size());
  };
  IndexedSearch sorted(tables, options, {.way = IndexedSetting::Way::kNoLists});
  IndexedSearch plain(tables, options, {.way = IndexedSetting::Way::kNoLists});
  draw(layout.pages());
  sorted.seed(addresses);
  plain.seed(addresses);

  SeedSorter sorter(sorted, tables, twins);
  // The second time, one bucket overflows.
  for (const std::size_t pages : {std::size_t{layout.pages()}, std::size_t{1}}) {
    draw(pages);
    const std::uint64_t before = sorted.count();
    sorted.homes()->team().run([&](Team::Seat seat) {
      const std::size_t first = addresses.size() * seat.thread / kSeedThreads;
      const std::size_t count = addresses.size() * (seat.thread + 1) / kSeedThreads - first;
      sorter.add(seat.thread,
                 {std::span(addresses).subspan(first, count), std::span(twin_of).subspan(first, count)});
    });
    EXPECT_EQ(sorter.is_crowded(), pages == 1);
    EXPECT_EQ(sorted.count() == before, pages != 1) << "they are held back while there is room";
    sorter.flush();
    std::vector<Address> all;
    Landings{addresses, twin_of}.spell_out(twins, tables.steps, all);
    plain.seed(all);
    EXPECT_EQ(sorted.count(), plain.count());
  }
  EXPECT_EQ(sorted.step({}), plain.step({}));
  for (std::size_t block = 0; block < index.blocks(); ++block) {
    ASSERT_TRUE(std::ranges::equal(std::span(sorted.bitmaps().current(block), layout.lines()),
                                   std::span(plain.bitmaps().current(block), layout.lines())));
  }
}

}  // namespace
}  // namespace cubetab::test
