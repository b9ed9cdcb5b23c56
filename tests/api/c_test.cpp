// The shared libraries. tests/consumer/check_install.sh compiles against their header as C.
#include <cubetab/cubetab.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <memory>

#include "tests/support/reference.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

using testing::HasSubstr;

class CInterface : public testing::Test {
 protected:
  void SetUp() override { set("dir", folder.path()); }
  void TearDown() override {
    cubetab_close(table);
    cubetab_request_free(request);
  }

  void set(const char* option, const std::string& value) {
    ASSERT_EQ(cubetab_request_set(request, option, value.c_str(), &error), CUBETAB_OK) << error.message;
  }

  TempFolder folder;
  cubetab_request* request = cubetab_request_new();
  cubetab_table* table = nullptr;
  cubetab_error error{};
};

TEST_F(CInterface, SearchesTextAndStates) {
  set("moves", "U,D,R");
  set("max-length", "4");
  cubetab_solver* solver = nullptr;
  ASSERT_EQ(cubetab_solver_new(request, &solver, &error), CUBETAB_OK) << error.message;
  cubetab_solver_stop(solver);
  cubetab_solutions* found = nullptr;
  ASSERT_EQ(cubetab_search(solver, "R U D", 5, 0, &found, &error), CUBETAB_OK) << error.message;
  EXPECT_STREQ(cubetab_solution_at(found, 0)->moves, "U' D' R'");
  EXPECT_EQ(cubetab_solution_at(found, 1)->length, 3U);
  EXPECT_EQ(cubetab_solution_at(found, 1)->optimal, 1);
  EXPECT_EQ(cubetab_solution_at(found, 2), nullptr);
  cubetab_solutions_free(found);
  EXPECT_EQ(cubetab_search(solver, "R U R U R", 1, 0, &found, &error), CUBETAB_GAVE_UP);
  EXPECT_EQ(found, nullptr);
  EXPECT_EQ(cubetab_generate(request, nullptr, &error), CUBETAB_BAD_INPUT);
  EXPECT_THAT(error.message, HasSubstr("goes with a solver"));

  const std::string file = data_folder() / "fixtures/v1-thistlethwaite-1-zstd-exact.ctab";
  ASSERT_EQ(cubetab_open(file.c_str(), nullptr, &table, &error), CUBETAB_OK);
  std::array<std::uint8_t, CUBETAB_MAX_SLOTS> state{};
  ASSERT_EQ(cubetab_parse(table, "R U2", state.data(), &error), CUBETAB_OK);
  EXPECT_EQ(cubetab_solver_slots(solver), cubetab_slots(table));
  ASSERT_EQ(cubetab_search_state(solver, state.data(), 1, 0, &found, &error), CUBETAB_OK) << error.message;
  EXPECT_STREQ(cubetab_solution_at(found, 0)->moves, "U2 R'");
  cubetab_solutions_free(found);
  cubetab_solver_free(solver);
}

TEST_F(CInterface, GeneratesProbesAndSolves) {
  set("pieces", "DF DR");
  set("pieces", "DB DL");
  ASSERT_EQ(cubetab_open_or_generate(request, &table, &error), CUBETAB_OK) << error.message;
  ASSERT_EQ(cubetab_load(table, 0, &error), CUBETAB_OK);
  std::size_t levels = 0;
  const std::uint64_t* counts = cubetab_counts(table, &levels);
  EXPECT_EQ(std::vector(counts, counts + levels), reference_counts("cross"));
  EXPECT_STREQ(cubetab_move_name(table, 8), "F'");
  EXPECT_EQ(cubetab_move_name(table, cubetab_moves(table)), nullptr);

  std::vector<std::uint8_t> states(2 * cubetab_slots(table));
  ASSERT_EQ(cubetab_random_states(table, 1, 0, 2, states.data(), &error), CUBETAB_OK);
  ASSERT_EQ(cubetab_parse(table, "U R F", states.data(), &error), CUBETAB_OK);
  std::array<char, 6> solution{};
  EXPECT_EQ(cubetab_solve(table, states.data(), solution.data(), 5, &error), CUBETAB_BAD_INPUT);
  ASSERT_EQ(cubetab_solve(table, states.data(), solution.data(), 6, &error), CUBETAB_OK);
  EXPECT_STREQ(solution.data(), "F' R'");

  cubetab_cursor cursor = 0;
  std::uint16_t entry = 0;
  ASSERT_EQ(cubetab_locate(table, states.data(), &cursor, &entry, &error), CUBETAB_OK);
  EXPECT_EQ(entry, 2);
  const std::uint16_t move = 8;
  ASSERT_EQ(cubetab_follow(table, 1, &cursor, &move, &cursor, &entry, &error), CUBETAB_OK);
  EXPECT_EQ(entry, 1);
  std::array<std::uint16_t, 2> distances{};
  ASSERT_EQ(cubetab_apply(table, move, 2, states.data(), &error), CUBETAB_OK);
  ASSERT_EQ(cubetab_distances(table, 2, states.data(), distances.data(), &error), CUBETAB_OK);
  EXPECT_EQ(distances[0], 1);
}

TEST_F(CInterface, DescribesItsTables) {
  set("table", "pocket-qtm-depth3");
  set("encoding", "mod3");
  double memory = 0;
  double file = 0;
  ASSERT_EQ(cubetab_estimate(request, &memory, &file, &error), CUBETAB_OK);
  EXPECT_TRUE(file > 0 && memory > file);
  ASSERT_EQ(cubetab_generate(request, &table, &error), CUBETAB_OK) << error.message;
  EXPECT_TRUE(cubetab_is_partial(table) == 1 && cubetab_is_mod3(table) == 1 &&
              cubetab_has_cursors(table) == 1);
  EXPECT_STREQ(cubetab_metric(table), "qtm");
  std::size_t slots = 0;
  std::size_t orientations = 0;
  EXPECT_STREQ(cubetab_piece_set(table, 0, &slots, &orientations), "CORNERS");
  EXPECT_TRUE(slots == 8 && orientations == 3);
  EXPECT_EQ(cubetab_piece_set(table, 1, &slots, &orientations), nullptr);
  EXPECT_EQ(cubetab_distances(table, 0, nullptr, nullptr, &error), CUBETAB_OK);
}

TEST_F(CInterface, GivesAStatusAndAMessageForEachFault) {
  EXPECT_EQ(cubetab_open("cross", folder.path().c_str(), &table, &error), CUBETAB_MISSING_TABLE);
  EXPECT_EQ(table, nullptr);
  EXPECT_EQ(cubetab_open(nullptr, nullptr, &table, nullptr), CUBETAB_BAD_INPUT);
  std::string long_name = "x";
  for (int letter = 0; letter < 400; ++letter) long_name += "\u00e9";
  EXPECT_EQ(cubetab_request_set(request, long_name.c_str(), "1", &error), CUBETAB_BAD_INPUT);
  EXPECT_EQ(error.message, long_name.substr(0, 511));
  EXPECT_EQ(cubetab_request_set(request, long_name.c_str() + 1, "1", &error), CUBETAB_BAD_INPUT);
  EXPECT_EQ(error.message, long_name.substr(1, 510));
  EXPECT_EQ(cubetab_request_set(request, "threads", "-1", &error), CUBETAB_BAD_INPUT);
  EXPECT_THAT(error.message, HasSubstr("threads: -1 is no whole number"));

  const std::uint64_t* counts = nullptr;
  std::size_t levels = 0;
  set("table", "corners");
  set("memory", "1M");
  EXPECT_EQ(cubetab_histogram(request, &counts, &levels, &error), CUBETAB_OUT_OF_MEMORY);
  set("codec", "none");
  EXPECT_EQ(cubetab_histogram(request, &counts, &levels, &error), CUBETAB_BAD_INPUT);
  EXPECT_THAT(error.message, HasSubstr("codec cannot be used here"));
}

TEST_F(CInterface, StopsWhenTheCallbackSaysSoAndRunsAgain) {
  set("table", "pocket");
  std::size_t last_level = 5;
  const auto progress = [](void* last, std::size_t levels, double) {
    return levels > *static_cast<std::size_t*>(last) ? 1 : 0;
  };
  cubetab_request_watch(request, progress, &last_level);
  EXPECT_EQ(cubetab_generate(request, nullptr, &error), CUBETAB_STOPPED);
  last_level = 99;
  const std::uint64_t* counts = nullptr;
  std::size_t levels = 0;
  ASSERT_EQ(cubetab_histogram(request, &counts, &levels, &error), CUBETAB_OK);
  EXPECT_EQ(std::vector(counts, counts + levels), reference_counts("pocket"));
}

}  // namespace
}  // namespace cubetab::test
