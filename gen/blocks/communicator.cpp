#include "gen/blocks/communicator.hpp"

#include "core/error.hpp"

namespace cubetab {
namespace {

class NoTransfer final : public Transfer {
 public:
  bool make_progress() override { return true; }
  void wait() override {}
};

class Alone final : public Communicator {
 public:
  [[nodiscard]] std::size_t rank() const override { return 0; }
  [[nodiscard]] std::size_t size() const override { return 1; }
  [[nodiscard]] std::uint64_t sum(std::uint64_t value) const override { return value; }
  [[nodiscard]] std::unique_ptr<Transfer> start(std::span<const Message> /*outgoing*/,
                                                std::span<const Message> /*incoming*/) const override {
    return std::make_unique<NoTransfer>();
  }
};

/// Gives each member its own of `values`, and returns what each gave this one.
std::vector<std::uint64_t> trade_numbers(const Communicator& members, std::vector<std::uint64_t> values) {
  const auto bytes_of = [](std::uint64_t& value) {
    return std::span(reinterpret_cast<std::uint8_t*>(&value), sizeof value);
  };
  std::vector<std::uint64_t> received = values;
  std::vector<Message> outgoing;
  std::vector<Message> incoming;
  for (std::size_t member = 0; member < members.size(); ++member) {
    if (member == members.rank()) continue;
    outgoing.push_back({.member = member, .bytes = bytes_of(values[member])});
    incoming.push_back({.member = member, .bytes = bytes_of(received[member])});
  }
  members.start(outgoing, incoming)->wait();
  return received;
}

}  // namespace

std::vector<Communicator::Bytes> Communicator::all_to_all(std::vector<Bytes> outgoing) const {
  std::vector<std::uint64_t> sizes;
  sizes.reserve(size());
  for (const Bytes& bytes : outgoing) sizes.push_back(bytes.size());
  sizes = trade_numbers(*this, sizes);

  std::vector<Bytes> received(size());
  std::vector<Message> sending;
  std::vector<Message> receiving;
  for (std::size_t member = 0; member < size(); ++member) {
    if (member == rank()) continue;
    received[member].resize(sizes[member]);
    if (!outgoing[member].empty()) sending.push_back({.member = member, .bytes = outgoing[member]});
    if (!received[member].empty()) receiving.push_back({.member = member, .bytes = received[member]});
  }
  start(sending, receiving)->wait();
  received[rank()] = std::move(outgoing[rank()]);
  return received;
}

std::vector<std::uint64_t> Communicator::all_gather(std::uint64_t value) const {
  return trade_numbers(*this, std::vector<std::uint64_t>(size(), value));
}

bool Communicator::agree(std::string_view bytes) const {
  const std::vector<std::uint64_t> hashes = all_gather(std::hash<std::string_view>()(bytes));
  return std::equal(hashes.begin() + 1, hashes.end(), hashes.begin());
}

void Communicator::require_same_job(std::string_view mark) const {
  if (!agree(mark))
    throw InputError("the ranks do not run the same job: their options, puzzle files or programs differ");
}

const Communicator& alone() {
  static const Alone communicator;
  return communicator;
}

}  // namespace cubetab
