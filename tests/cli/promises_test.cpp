// What was written against release 1.0 keeps working, and what it wrote still opens.
// tests/tables/format/fixtures_test.cpp proves its tables, and tests/consumer/ is its library's user,
// unchanged.
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/cli/in_folder.hpp"

namespace cubetab::test {
namespace {

class Promises : public InFolder {
 protected:
  void SetUp() override {
    copy(data_folder() / "fixtures", path(""));
    interface_ = read_text(path("v1-interface.json"));
  }

  std::string interface_;
};

TEST_F(Promises, ExitCodesJsonKeysAndCsvColumnsStay) {
  write("cubes.txt", "R U\nF\n");
  write("bad.txt", "1. R Q\n");
  for (const std::string& promise : json_items(interface_, "runs")) {
    SCOPED_TRACE(json_text(promise, "arguments"));
    const Outcome outcome = run(json_items(promise, "arguments"));
    EXPECT_EQ(std::to_string(outcome.exit_code), json_text(promise, "exit_code")) << outcome;
    if (json_type(promise, "columns") == "string") {
      // New columns come last.
      EXPECT_TRUE((lines_of(outcome.out).at(0) + ",").starts_with(json_text(promise, "columns") + ","))
          << outcome;
    }
    for (const std::string& key_and_type :
         json_type(promise, "types") == "array" ? json_items(promise, "types") : Words{}) {
      const std::string key = key_and_type.substr(0, key_and_type.find(' '));
      EXPECT_EQ(key + " " + json_type(lines_of(outcome.out).at(0), key), key_and_type);
    }
  }
}

TEST_F(Promises, EveryOptionStays) {
  for (const std::string& command : json_items(interface_, "commands")) {
    std::string help = output({json_text(command, "command"), "--help"});
    std::ranges::replace_if(
        help, [](char c) { return c == ',' || c == '\n'; }, ' ');
    for (const std::string& option : json_items(command, "options"))
      EXPECT_NE(help.find(" " + option + " "), std::string::npos)
          << json_text(command, "command") << " " << option;
  }
}

TEST_F(Promises, ADescriptionKeepsItsFileName) {
  EXPECT_EQ(json_text(output({"hist", "--pieces", "DF DB", "--format", "json"}), "table"),
            "custom-fadeb15f3815");
}

TEST_F(Promises, ItsCheckpointIsFoundAndFinished) {
  for (const char* checkpoints : {"1000", "0"}) {
    copy(path("v1-cross.checkpoint"), path("cross.checkpoint"));
    const Outcome outcome = run({"gen", "cross", "--format", "json", "--checkpoint-every", checkpoints});
    EXPECT_TRUE(outcome.says("resuming at depth")) << outcome;
    EXPECT_EQ(json_numbers(outcome.out, "counts"), reference_counts("cross"));
    EXPECT_EQ(run({"verify", "--deep", "cross.ctab"}).exit_code, 0);
    EXPECT_FALSE(exists(path("cross.checkpoint")));
  }
}

TEST_F(Promises, ItsBenchResultIsComparedWithANewOne) {
  write("new.json", output({"bench", "--size", "tiny", "--repeats", "1", "--format", "json"}));
  const Words changes =
      json_items(output({"bench", "--compare", "v1-bench.json", "new.json", "--format", "json"}), "changes");
  // The other rows depend on this machine's instruction set.
  const auto best =
      std::ranges::find(changes, "best", [](const std::string& row) { return json_text(row, "setting"); });
  ASSERT_NE(best, changes.end());
  EXPECT_EQ(json_text(*best, "workload"), "pocket");
  EXPECT_EQ(json_text(*best, "old_states_per_second"),
            json_text(read_text(path("v1-bench.json")), "measurements/0/states_per_second"));
}

}  // namespace
}  // namespace cubetab::test
