#include "gen/build/shared_writer.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/system/atomic_file.hpp"
#include "core/system/buffer.hpp"
#include "tables/container/writer.hpp"

namespace cubetab {
namespace {

using Bytes = Communicator::Bytes;
using ByteSink = std::function<void(std::span<const std::uint8_t>)>;

class SharedWriter {
 public:
  SharedWriter(const std::filesystem::path& path, const Blueprint& blueprint, const Shares& shares,
               unsigned threads, const Fill& own)
      : path_(path),
        blueprint_(blueprint),
        members_(*shares.members),
        shares_(shares),
        threads_(threads),
        own_(own) {}

  void write() {
    fetch_end_of_last_frame();
    attempt([&] { members_.leads() ? write_first_part() : measure_part(); });
    agree();
    const std::vector<std::uint64_t> lengths = members_.all_gather(length_);
    const auto offset_of = [&](std::size_t member) {
      return std::accumulate(lengths.data(), lengths.data() + member,
                             std::uint64_t{blueprint_.header.size()});
    };
    const std::string name = write_trailer(offset_of(members_.size()));

    std::optional<FileWriter> part = members_.leads() ? std::nullopt : AtomicFile::join(path_, name);
    const std::vector<std::uint64_t> is_apart = members_.all_gather(members_.leads() || part ? 0 : 1);
    if (members_.leads()) {
      for (std::size_t member = 1; member < members_.size(); ++member) {
        if (is_apart[member] != 0) receive_part(member, offset_of(member));
      }
    } else if (part) {
      attempt([&] { write_part(*part, offset_of(members_.rank())); });
    } else {
      send_part();
    }
    part.reset();
    agree();
    if (members_.leads()) attempt([&] { file_.value().commit(); });
    agree();
  }

 private:
  [[nodiscard]] std::uint64_t first_byte(std::size_t member) const {
    return members_.partition(shares_.pages).share(member).first * (blueprint_.framing.size / shares_.pages);
  }
  /// A frame belongs to the member that has its first byte.
  [[nodiscard]] std::uint64_t first_frame(std::size_t member) const {
    return (first_byte(member) + blueprint_.framing.frame_size() - 1) >> blueprint_.framing.frame_bits;
  }

  /// A member goes through the whole talk even after a failure, so that no other waits for ever.
  void attempt(const std::function<void()>& step) {
    try {
      if (!failure_) step();
    } catch (const Error& error) {
      failure_ = error.what();
    }
  }

  void agree() const {
    if (!members_.any(failure_.has_value())) return;
    const std::string own = failure_.value_or("");
    for (const Bytes& text :
         members_.all_to_all(std::vector(members_.size(), Bytes(own.begin(), own.end())))) {
      if (!text.empty()) throw Error({text.begin(), text.end()});
    }
  }

  void fetch_end_of_last_frame() {
    const std::size_t rank = members_.rank();
    const std::uint64_t end = std::min(first_byte(rank + 1), blueprint_.framing.start_of(first_frame(rank)));
    std::vector<Bytes> outgoing(members_.size());
    if (first_byte(rank) < end) {
      std::size_t owner = rank - 1;
      while (first_frame(owner) == first_frame(rank)) --owner;
      outgoing[owner].resize(end - first_byte(rank));
      attempt([&] { own_(first_byte(rank), outgoing[owner]); });
    }
    for (const Bytes& bytes : members_.all_to_all(std::move(outgoing)))
      foreign_end_.insert(foreign_end_.end(), bytes.begin(), bytes.end());
  }

  /// From this member's frame number `skipped` on.
  void encode(std::uint64_t skipped, const FrameSink& sink) const {
    const std::uint64_t own_end = first_byte(members_.rank() + 1);
    const auto fill = [&](std::uint64_t offset, std::span<std::uint8_t> out) {
      const std::size_t own_bytes = std::min<std::uint64_t>(out.size(), own_end - offset);
      own_(offset, out.first(own_bytes));
      std::copy_n(foreign_end_.begin(), out.size() - own_bytes, out.subspan(own_bytes).begin());
    };
    encode_frames(blueprint_, first_frame(members_.rank()) + skipped, first_frame(members_.rank() + 1),
                  threads_, fill, sink);
  }

  void note(std::span<const StoredFrame> frames, std::size_t bytes) {
    frames_.insert(frames_.end(), frames.begin(), frames.end());
    length_ += bytes;
  }

  void write_first_part() {
    AtomicFile& file = file_.emplace(path_);
    file.append(blueprint_.header);
    encode(0, [&](std::span<const StoredFrame> frames, std::span<const std::uint8_t> bytes) {
      file.append(bytes);
      note(frames, bytes.size());
    });
  }

  void measure_part() {
    kept_ = Buffer<std::uint8_t>(shares_.spare_bytes);
    encode(0, [&](std::span<const StoredFrame> frames, std::span<const std::uint8_t> bytes) {
      if (length_ + bytes.size() <= shares_.spare_bytes) {
        std::ranges::copy(bytes, kept_.data() + length_);
        kept_frames_ += frames.size();
        kept_bytes_ += bytes.size();
      }
      note(frames, bytes.size());
    });
  }

  /// Returns the name by which the leader shares the file. The trailer comes before the parts because an NFS
  /// client that extends a file may write zeros over the bytes of others in the same page.
  std::string write_trailer(std::uint64_t offset) {
    std::vector<Bytes> outgoing(members_.size());
    outgoing.front() = to_bytes<StoredFrame>(frames_);
    std::vector<StoredFrame> all;
    for (const Bytes& bytes : members_.all_to_all(std::move(outgoing)))
      std::ranges::copy(from_bytes<StoredFrame>(bytes), std::back_inserter(all));
    std::string name;
    if (members_.leads()) {
      attempt([&] {
        AtomicFile& file = file_.value();
        file.writer().seek(offset);
        file.append(trailer_of(blueprint_, all));
        name = file.share();
      });
    }
    agree();
    const Bytes told =
        members_.all_to_all(std::vector(members_.size(), Bytes(name.begin(), name.end()))).front();
    return {told.begin(), told.end()};
  }

  void replay(const ByteSink& sink) const {
    constexpr std::uint64_t kPiece = 1U << 20U;
    for (std::uint64_t done = 0; done < kept_bytes_; done += kPiece)
      sink({kept_.data() + done, std::min(kPiece, kept_bytes_ - done)});
    encode(kept_frames_,
           [&](std::span<const StoredFrame>, std::span<const std::uint8_t> bytes) { sink(bytes); });
  }

  void write_part(FileWriter& part, std::uint64_t offset) const {
    part.seek(offset);
    replay([&](std::span<const std::uint8_t> bytes) { part.write(bytes); });
    part.sync();
  }

  // A piece goes as its length and then its bytes. An empty one is the last.

  void send_part() {
    const auto send = [&](std::span<const std::uint8_t> bytes) {
      Bytes length = to_bytes<std::uint64_t>(std::array{std::uint64_t{bytes.size()}});
      Bytes piece(bytes.begin(), bytes.end());
      members_.start(std::array{Message{0, length}, Message{0, piece}}, {})->wait();
    };
    attempt([&] { replay(send); });
    send({});
  }

  void receive_part(std::size_t member, std::uint64_t offset) {
    const auto receive = [&](std::size_t length) {
      Bytes bytes(length);
      members_.start({}, std::array{Message{member, bytes}})->wait();
      return bytes;
    };
    attempt([&] { file_.value().writer().seek(offset); });
    for (;;) {
      const Bytes piece = receive(from_bytes<std::uint64_t>(receive(sizeof(std::uint64_t))).front());
      if (piece.empty()) return;
      attempt([&] { file_.value().append(piece); });
    }
  }

  const std::filesystem::path& path_;
  const Blueprint& blueprint_;
  const Communicator& members_;
  Shares shares_;
  unsigned threads_;
  const Fill& own_;
  std::optional<std::string> failure_;
  /// The leader's alone.
  std::optional<AtomicFile> file_;

  /// The bytes of this member's last frame that later members have.
  Bytes foreign_end_;
  /// This member's, and the sum of their sizes.
  std::vector<StoredFrame> frames_;
  std::uint64_t length_ = 0;
  /// The first of those, as they are stored.
  Buffer<std::uint8_t> kept_;
  std::uint64_t kept_frames_ = 0;
  std::uint64_t kept_bytes_ = 0;
};

}  // namespace

void write_shared(const std::filesystem::path& path, const Blueprint& blueprint, const Shares& shares,
                  unsigned threads, const Fill& own) {
  if (shares.members->size() == 1) return write_container(path, blueprint, threads, own);
  SharedWriter(path, blueprint, shares, threads, own).write();
}

}  // namespace cubetab
