#include "tests/api/fixture.hpp"

namespace cubetab::test {
namespace {

TEST_F(Api, SearchesByNameOrDescription) {
  EXPECT_EQ(v2::histogram({.table = "pocket", .metric = "qtm"}, options).counts,
            reference_counts("pocket", "qtm"));
  EXPECT_EQ(v2::histogram({.pieces = {"DF DR DB DL"}}, options).counts, reference_counts("cross"));
  const std::string stickers = data_folder() / "cases/pocket-stickers.tws";
  const v2::Histogram first = v2::histogram({.max_depth = 2, .puzzle = stickers, .any_face = true}, options);
  EXPECT_EQ(first.counts, (std::vector<std::uint64_t>{24, 216, 1296}));
  EXPECT_TRUE(first.partial);
  EXPECT_EQ(v2::histogram({.moves = "R", .exact_moves = true}, options).counts,
            std::vector<std::uint64_t>(4, 1));
  EXPECT_TRUE(is_empty(folder.path()));

  v2::generate({.name = "pair", .pieces = {"DFR FR"}}, {.codec = v2::FileOptions::Codec::kNone}, options);
  EXPECT_EQ(open({.table = "pair"}).distance("R"), 1U);
  EXPECT_EQ(v2::estimate({.table = "kociemba-2"}, {}, options).states, 19'508'428'800.0);
}

TEST_F(Api, RefusesWhatContradictsOrDoesNotFit) {
  const auto search = [&](const v2::Description& description) {
    return [=, this] { return v2::histogram(description, options); };
  };
  expect_error(Kind::kBadInput, "name a table", search({}));
  expect_error(Kind::kBadInput, "not both", search({.table = "cross", .moves = "U"}));
  expect_error(Kind::kBadInput, "not in the metric htm", search({.table = "cross-qtm", .metric = "htm"}));
  expect_error(Kind::kBadInput, "does not end at depth 2",
               search({.table = open({.table = "cross"}).file(), .max_depth = 2}));
  expect_error(Kind::kBadInput, "catalogue", search({.name = "cross", .pieces = {"DF"}}));
  expect_error(Kind::kMissingTable, "generate it first", [&] { return open({.table = "kociemba-2"}); });
  options.memory = 1'000'000;
  expect_error(Kind::kOutOfMemory, "the limit is", search({.table = "corners"}));
}

TEST_F(Api, SpillsWhatDoesNotFit) {
  options.threads = 1;
  options.symmetry = false;
  options.memory = 20 << 20U;
  expect_error(Kind::kOutOfMemory, "of disk", [&] { return v2::histogram({.table = "corners"}, options); });
  options.spill = folder.path() / "disk";
  EXPECT_EQ(v2::histogram({.table = "corners"}, options).counts, reference_counts("corners"));
  EXPECT_TRUE(is_empty(options.spill));
}

TEST_F(Api, ReportsProgressStopsAndResumes) {
  using Search = v2::BuildOptions::Search;
  for (const Search search : {Search::kIndexed, Search::kSorted}) {
    std::stop_source stop;
    std::size_t levels = 0;
    std::string notes;
    options.search = search;
    options.checkpoint_every = 0;
    options.stop = stop.get_token();
    options.on_note = [&](const std::string& note) { notes += note; };
    options.on_progress = [&](const v2::Progress& progress) {
      levels = progress.counts.size();
      if (levels == 4) stop.request_stop();
    };
    expect_error(Kind::kStopped, "stopped", [&] { return v2::histogram({.table = "cross"}, options); });
    EXPECT_EQ(levels, 4U);
    options.stop = {};
    EXPECT_EQ(v2::histogram({.table = "cross"}, options).counts, reference_counts("cross"));
    EXPECT_EQ(levels, 9U);
    EXPECT_EQ(notes.find("resuming") != std::string::npos, search == Search::kIndexed) << notes;
  }
}

TEST_F(Api, AnExceptionOfTheCallbackReachesTheCaller) {
  options.on_progress = [](const v2::Progress& progress) {
    if (progress.counts.size() == 3) throw std::domain_error("enough");
  };
  EXPECT_THROW(v2::generate({.table = "corners"}, {}, options), std::domain_error);
  EXPECT_TRUE(is_empty(folder.path()));
}

}  // namespace
}  // namespace cubetab::test
