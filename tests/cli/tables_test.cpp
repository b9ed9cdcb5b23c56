// The commands that make and inspect tables, end to end: list, hist, gen, info and verify.
#include <gtest/gtest.h>

#include <algorithm>
#include <future>
#include <map>
#include <numeric>

#include "kernels/dispatch.hpp"
#include "tests/cli/run.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

namespace fs = std::filesystem;
using Bytes = std::vector<std::uint8_t>;

const Words kFive{"pocket", "thistlethwaite-1", "thistlethwaite-2", "thistlethwaite-3", "thistlethwaite-4"};
const std::string kSmall = "thistlethwaite-3";

fs::path file_in(const fs::path& folder, const std::string& table = kSmall) {
  return folder / (table + ".ctab");
}

std::map<std::string, Bytes> files_in(const fs::path& folder) {
  std::map<std::string, Bytes> files;
  for (const fs::path& path : fs::directory_iterator(folder)) files[path.filename()] = read_bytes(path);
  return files;
}

std::string total_of(const std::vector<std::uint64_t>& counts) {
  return std::to_string(std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}));
}

void expect_histogram(const std::string& json, const std::string& table, const std::string& metric = "htm") {
  const std::vector<std::uint64_t> counts = reference_counts(table, metric);
  EXPECT_EQ(json_text(json, "table"), table);
  EXPECT_EQ(json_text(json, "metric"), metric);
  EXPECT_EQ(json_numbers(json, "counts"), counts) << table;
  EXPECT_EQ(json_text(json, "states"), total_of(counts));
  EXPECT_EQ(json_text(json, "diameter"), std::to_string(counts.size() - 1));
}

void expect_refusal(const Outcome& outcome, int exit_code, const Words& mentions) {
  EXPECT_EQ(outcome.exit_code, exit_code) << outcome;
  EXPECT_EQ(outcome.out, "");
  for (const std::string& text : mentions) EXPECT_NE(outcome.err.find(text), std::string::npos) << outcome;
}

TEST(Usage, HelpNamesEachCommand) {
  const std::string help = output_of({"--help"});
  for (const std::string command : {"list", "hist", "gen", "info", "verify", "solve"}) {
    EXPECT_NE(help.find(command), std::string::npos);
    EXPECT_NE(output_of({command, "--help"}), help);
  }
}

TEST(Usage, MistakesExitWithTwoAndNameTheCulprit) {
  expect_refusal(run_cubetab({}), 2, {"command"});
  expect_refusal(run_cubetab({"nonsense"}), 2, {"nonsense"});
  expect_refusal(run_cubetab({"hist", "nonsense"}), 2, {"nonsense"});
  expect_refusal(run_cubetab({"verify"}), 2, {"file"});
  for (const std::string option : {"--metric", "--format", "--isa", "--threads", "--codec", "--encoding"}) {
    expect_refusal(run_cubetab({"gen", kSmall, option, "nonsense"}), 2, {option});
  }
  expect_refusal(run_cubetab({"hist", kSmall, "--threads", "0"}), 2, {"--threads"});
  const std::string foreign = supported_isas().back() == Isa::kNeon ? "avx2" : "neon";
  expect_refusal(run_cubetab({"hist", kSmall, "--isa", foreign}), 2, {foreign});
}

TEST(Usage, OutputThatCannotBeWrittenIsAFailure) {
  expect_refusal(run_program({"sh", "-c", "exec \"$0\" --version >/dev/full", cubetab_path()}), 1,
                 {"output"});
}

TEST(List, GivesTheSizesOfTheTables) {
  std::map<std::string, std::string> sizes;
  for (const std::string& entry : json_items(output_of({"list", "--format", "json"}), "tables")) {
    sizes[json_text(entry, "table")] = json_text(entry, "states");
  }
  const std::string text = output_of({"list"});
  for (const std::string& table : kFive) {
    EXPECT_EQ(sizes[table], total_of(reference_counts(table)));
    EXPECT_NE(text.find(table), std::string::npos);
  }
}

TEST(Hist, MatchesThePublishedCountsAndWritesNothing) {
  const TempFolder folder;
  const Words environment{"CUBETAB_DIR=" + folder.path().string()};
  Words tables = kFive;
  tables.insert(tables.end(), {"corners", "one-face"});
  for (const std::string& table : tables) {
    expect_histogram(output_of({"hist", table, "--format", "json"}, "", environment), table);
  }
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(Hist, CountsQuarterTurns) {
  for (const std::string table : {"pocket", "corners"}) {
    expect_histogram(output_of({"hist", table, "--metric", "qtm", "--format", "json"}), table, "qtm");
  }
}

TEST(Hist, RefusesQuarterTurnsWhereAMoveIsOnlyAHalfTurn) {
  for (const std::string table : {"thistlethwaite-2", "thistlethwaite-3", "thistlethwaite-4"}) {
    expect_refusal(run_cubetab({"hist", table, "--metric", "qtm"}), 2, {table, "half turn"});
  }
}

TEST(Gen, WritesFiveSmallZstdFilesThatInfoAndVerifyAccept) {
  const TempFolder folder;
  const Words printed = lines_of(output_of({"gen", "--dir", folder.path(), "--format", "json"}));
  ASSERT_EQ(printed.size(), kFive.size());
  EXPECT_EQ(files_in(folder.path()).size(), kFive.size());
  std::uintmax_t bytes = 0;
  for (std::size_t i = 0; i < kFive.size(); ++i) {
    const fs::path file = file_in(folder.path(), kFive[i]);
    bytes += fs::file_size(file);
    expect_histogram(printed[i], kFive[i]);
    expect_histogram(output_of({"info", file, "--format", "json"}), kFive[i]);
    EXPECT_EQ(run_program({"zstd", "-t", file}).exit_code, 0) << file;
    EXPECT_EQ(run_cubetab({"verify", file}).exit_code, 0) << file;
  }
  EXPECT_EQ(run_cubetab({"verify", "--deep", file_in(folder.path(), "pocket")}).exit_code, 0);
  EXPECT_LE(bytes, 1'600'000U);
}

TEST(Gen, WritesEachCodecAndEncoding) {
  const TempFolder folder;
  const fs::path file = file_in(folder.path());
  for (const std::string encoding : {"exact", "mod3"}) {
    Words payloads;
    for (const std::string codec : {"zstd", "none"}) {
      output_of({"gen", kSmall, "--dir", folder.path(), "--codec", codec, "--encoding", encoding});
      const std::string info = output_of({"info", file, "--format", "json"});
      EXPECT_EQ(json_text(info, "codec"), codec);
      EXPECT_EQ(json_text(info, "encoding"), encoding);
      EXPECT_EQ(json_text(info, "file_bytes"), std::to_string(fs::file_size(file)));
      EXPECT_EQ(run_cubetab({"verify", file}).exit_code, 0);
      EXPECT_EQ(run_cubetab({"verify", "--deep", file}).exit_code, 0);
      payloads.push_back(run_program({"zstd", "-dc", file}).out);
      EXPECT_EQ(json_text(info, "expanded_bytes"), std::to_string(payloads.back().size()));
    }
    EXPECT_TRUE(payloads.front() == payloads.back()) << encoding;
  }
}

TEST(Gen, TakesTheFolderFromTheOptionThenCubetabDirThenTheCache) {
  const TempFolder folder;
  const std::string root = folder.path();
  Words environment{"HOME=" + root + "/home", "XDG_CACHE_HOME=" + root + "/xdg",
                    "CUBETAB_DIR=" + root + "/own"};
  output_of({"gen", kSmall, "--dir", root + "/given"}, "", environment);
  EXPECT_TRUE(fs::exists(file_in(root + "/given")));
  for (const char* expected : {"/own", "/xdg/cubetab", "/home/.cache/cubetab"}) {
    EXPECT_FALSE(fs::exists(root + expected)) << expected;
    output_of({"gen", kSmall}, "", environment);
    EXPECT_TRUE(fs::exists(file_in(root + expected))) << expected;
    environment.pop_back();
  }
  expect_refusal(run_cubetab({"gen", kSmall}), 2, {"--dir"});
}

TEST(Gen, WritesTheSameBytesForAnyThreadsAndInstructionSet) {
  const auto generate = [](const std::string& threads, std::string_view isa) {
    const TempFolder folder;
    output_of({"gen", "--dir", folder.path(), "--threads", threads, "--isa", std::string(isa)});
    return files_in(folder.path());
  };
  const auto expected = generate("1", "auto");
  EXPECT_TRUE(generate("7", "auto") == expected);
  for (const Isa isa : supported_isas())
    EXPECT_TRUE(generate("2", isa_name(isa)) == expected) << isa_name(isa);
}

TEST(Gen, TwoProcessesShareAFolder) {
  const TempFolder alone;
  const TempFolder shared;
  output_of({"gen", "--dir", alone.path()});
  const Words command{"gen", "--dir", shared.path() / "new"};
  std::future<Outcome> other = std::async(std::launch::async, [&] { return run_cubetab(command); });
  EXPECT_EQ(run_cubetab(command).exit_code, 0);
  EXPECT_EQ(other.get().exit_code, 0);
  EXPECT_TRUE(files_in(shared.path() / "new") == files_in(alone.path()));
}

TEST(Gen, ChecksAllNamesBeforeItWrites) {
  const TempFolder folder;
  expect_refusal(run_cubetab({"gen", kSmall, "nonsense", "--dir", folder.path()}), 2, {"nonsense"});
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(Gen, AFailedWriteKeepsThePreviousFile) {
  const TempFolder folder;
  output_of({"gen", kSmall, "--dir", folder.path(), "--encoding", "mod3"});
  const auto before = files_in(folder.path());
  // A limit on the size of files stands in for a full disk.
  const Outcome outcome = run_program({"sh", "-c", "ulimit -f 2 && exec \"$@\"", "sh", cubetab_path(), "gen",
                                       kSmall, "--dir", folder.path()});
  expect_refusal(outcome, 1, {file_in(folder.path()), "too large"});
  EXPECT_TRUE(files_in(folder.path()) == before);
}

TEST(Gen, NamesAFolderThatCannotBeMade) {
  const TempFolder folder;
  // Permissions would not stop root.
  const fs::path obstacle = folder.path() / "file";
  write_bytes(obstacle, {});
  expect_refusal(run_cubetab({"gen", kSmall, "--dir", obstacle / "tables"}), 1,
                 {obstacle, "Not a directory"});
}

TEST(Verify, NamesTheFileAndTheCause) {
  const TempFolder folder;
  output_of({"gen", kSmall, "--dir", folder.path(), "--codec", "none"});
  const fs::path file = file_in(folder.path());
  const Bytes good = read_bytes(file);
  const auto altered = [&](std::size_t offset) {
    Bytes bytes = good;
    bytes.at(offset) ^= 0x40U;
    return bytes;
  };
  constexpr std::size_t kVersionAt = 16;
  constexpr std::size_t kInDescription = 50;
  const std::vector<std::pair<Bytes, std::string>> cases{{Bytes(good.begin(), good.end() - 1), "damaged"},
                                                         {altered(kInDescription), "damaged"},
                                                         {altered(kVersionAt), "newer"},
                                                         {Bytes(1000, 'x'), "not a"},
                                                         {Bytes(), "empty"}};
  for (const auto& [bytes, cause] : cases) {
    write_bytes(file, bytes);
    for (const char* command : {"info", "verify"})
      expect_refusal(run_cubetab({command, file}), 1, {file, cause});
  }
  write_bytes(file, altered(good.size() - 1000));
  expect_refusal(run_cubetab({"verify", file}), 1, {file, "damaged"});
  expect_refusal(run_cubetab({"verify", "--deep", file}), 1, {file, "damaged"});
}

TEST(Verify, GoesOnAfterAFileThatFails) {
  const TempFolder folder;
  output_of({"gen", kSmall, "--dir", folder.path()});
  const Outcome outcome = run_cubetab({"verify", file_in(folder.path(), "missing"), file_in(folder.path())});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_NE(outcome.err.find("missing.ctab"), std::string::npos) << outcome;
  EXPECT_NE(outcome.out.find(kSmall), std::string::npos) << outcome;
}

}  // namespace
}  // namespace cubetab::test
