// Sample containers, and the checks that the container's tests share.
#pragma once

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstring>
#include <random>

#include "core/error.hpp"
#include "tables/container/container.hpp"
#include "tables/container/writer.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {

using Bytes = std::vector<std::uint8_t>;

constexpr FileKind kSampleKind{{'S', 'A', 'M', 'P', 'L', 'E', 0, 0}, 3, "sample"};
constexpr std::size_t kFrame = 32768;
constexpr std::array<std::uint8_t, 5> kDescription{'a', 'b', 'o', 'u', 't'};

/// Independent nibbles with probabilities 1/2, 1/4, 1/8 and 1/8: 1.75 bits each.
inline Bytes distances(std::size_t size, unsigned seed = 1) {
  constexpr std::array<unsigned, 8> kValues{9, 9, 9, 9, 8, 8, 10, 7};
  std::mt19937 random(seed);
  Bytes bytes(size);
  for (std::uint8_t& byte : bytes) {
    const auto draw = random();
    byte = static_cast<std::uint8_t>(kValues[draw % 8] << 4U | kValues[draw / 8 % 8]);
  }
  return bytes;
}

inline Bytes noise(std::size_t size) {
  std::mt19937 random(size);
  Bytes bytes(size);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
  return bytes;
}

inline Bytes read_all(const Container& container) {
  Bytes bytes(container.size());
  container.read(0, bytes);
  return bytes;
}

/// Passes if `action` throws an Error that names `path` and `cause`.
template <class Action>
testing::AssertionResult fails(const std::filesystem::path& path, std::string_view cause, Action action) {
  try {
    action();
  } catch (const Error& error) {
    const std::string_view message = error.what();
    if (message.starts_with(path.string() + ": ") && message.find(cause) != std::string_view::npos) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "wanted \"" << cause << "\" in: " << message;
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

inline std::ptrdiff_t count_files(const std::filesystem::path& folder) {
  return std::distance(std::filesystem::directory_iterator(folder), {});
}

class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) {
    EXPECT_EQ(::getrlimit(RLIMIT_FSIZE, &previous_), 0);
    const rlimit limit{bytes, previous_.rlim_max};
    EXPECT_EQ(::setrlimit(RLIMIT_FSIZE, &limit), 0);
  }
  FileSizeLimit(const FileSizeLimit&) = delete;
  FileSizeLimit& operator=(const FileSizeLimit&) = delete;
  ~FileSizeLimit() { ::setrlimit(RLIMIT_FSIZE, &previous_); }

 private:
  rlimit previous_{};
};

/// A file's bytes, taken apart as docs/file-format.md says and without the reader.
struct Parts {
  explicit Parts(Bytes file) : bytes(std::move(file)) {
    const std::size_t entries = get<std::uint32_t>(bytes.size() - 9);
    first_entry = bytes.size() - 9 - entries * 8;
    for (std::size_t i = 0; i < entries; ++i)
      starts.push_back(starts.back() + get<std::uint32_t>(first_entry + i * 8));
  }

  template <class Integer>
  [[nodiscard]] Integer get(std::size_t at) const {
    Integer value = 0;
    std::memcpy(&value, &bytes.at(at), sizeof value);
    return value;
  }
  template <class Integer>
  void set(std::size_t at, Integer value) {
    std::memcpy(&bytes.at(at), &value, sizeof value);
  }

  [[nodiscard]] std::size_t frames() const { return starts.size() - 3; }
  [[nodiscard]] std::size_t header_size() const { return starts[1]; }
  [[nodiscard]] std::size_t trailer_start() const { return starts[frames() + 1]; }
  std::span<std::uint8_t> frame(std::size_t number) {
    return std::span(bytes).subspan(starts[number + 1], starts[number + 2] - starts[number + 1]);
  }

  Bytes bytes;
  std::size_t first_entry = 0;
  /// Of the header, each data frame, the hashes and the seek table.
  std::vector<std::size_t> starts{0};
};

/// Runs a test once for each codec, with a path in an empty folder.
class EachCodec : public testing::TestWithParam<Codec> {
 protected:
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
  [[nodiscard]] std::filesystem::path path() const { return folder() / "file.bin"; }
  [[nodiscard]] Container open() const { return {path(), kSampleKind}; }

  void write(const Bytes& payload, unsigned threads = 1) const {
    write_container(path(), kSampleKind, kDescription, payload.size(), GetParam(), threads,
                    [&](std::uint64_t offset, std::span<std::uint8_t> out) {
                      std::ranges::copy(std::span(payload).subspan(offset, out.size()), out.begin());
                    });
  }

  [[nodiscard]] Parts parts_of(const Bytes& payload) const {
    write(payload);
    return Parts(read_bytes(path()));
  }

  [[nodiscard]] testing::AssertionResult refuses(std::span<const std::uint8_t> file,
                                                 std::string_view cause) const {
    write_bytes(path(), file);
    return fails(path(), cause, [&] { return open(); });
  }

 private:
  TempFolder folder_;
};

inline auto both_codecs() {
  return testing::Values(Codec::kZstd, Codec::kNone);
}

inline std::string codec_name(const testing::TestParamInfo<Codec>& codec) {
  return codec.param == Codec::kZstd ? "zstd" : "none";
}

}  // namespace cubetab::test
