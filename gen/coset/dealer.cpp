#include "gen/coset/dealer.hpp"

#include <future>
#include <mutex>
#include <thread>

#include "gen/coset/ledger_lines.hpp"

namespace cubetab {
namespace {

/// Between two looks for results. Waiting in the library would keep a core busy.
constexpr std::chrono::milliseconds kPause{1};

/// A message of any length, which goes ahead of it.
class Letter {
 public:
  static void send(const Communicator& members, std::size_t to, Communicator::Bytes bytes) {
    Communicator::Bytes length = to_bytes(std::span<const std::uint64_t>(std::array{bytes.size()}));
    members.start(std::array{Message{to, length}, Message{to, bytes}}, {})->wait();
  }

  /// One that is expected.
  Letter(const Communicator& members, std::size_t from)
      : members_(members), from_(from), transfer_(members.start({}, std::array{Message{from, length_}})) {}

  bool has_come() { return transfer_->make_progress(); }
  Communicator::Bytes read() {
    transfer_->wait();
    Communicator::Bytes bytes(from_bytes<std::uint64_t>(length_).front());
    members_.start({}, std::array{Message{from_, bytes}})->wait();
    return bytes;
  }

 private:
  const Communicator& members_;
  std::size_t from_;
  Communicator::Bytes length_ = Communicator::Bytes(sizeof(std::uint64_t));
  std::unique_ptr<Transfer> transfer_;
};

/// Takes a finished coset, if there is one, and gives the next.
using Trade = std::function<std::optional<CosetTask>(const CosetRecord* finished)>;

void serve(const Communicator& members, const Trade& trade, const std::stop_token& stop) {
  struct Hand {
    CosetRecord record;
    std::optional<Letter> result;
  };
  std::vector<Hand> hands(members.size());
  std::size_t busy = 0;
  // No state at all dismisses a member.
  const auto give = [&](std::size_t member, const std::optional<CosetTask>& task) {
    hands[member].result.reset();
    Letter::send(members, member, task ? to_bytes(std::span(task->state)) : Communicator::Bytes());
    if (!task) return;
    hands[member].record = task->record;
    hands[member].result.emplace(members, member);
    ++busy;
  };
  for (std::size_t member = 1; member < hands.size(); ++member) give(member, trade(nullptr));
  while (busy != 0 && !stop.stop_requested()) {
    std::this_thread::sleep_for(kPause);
    for (std::size_t member = 1; member < hands.size(); ++member) {
      Hand& hand = hands[member];
      if (!hand.result || !hand.result->has_come()) continue;
      --busy;
      const Communicator::Bytes line = hand.result->read();
      hand.record.result =
          std::get<CosetRecord>(parse_ledger_line(std::string(line.begin(), line.end()))).result;
      give(member, trade(&hand.record));
    }
  }
}

}  // namespace

void deal_cosets(const Communicator& members, const Selection& next, const SolveCoset& solve,
                 const std::function<void(const CosetRecord&)>& done) {
  std::mutex lock;
  const Trade trade = [&](const CosetRecord* finished) {
    const std::scoped_lock guard(lock);
    if (finished != nullptr) done(*finished);
    return next();
  };
  std::packaged_task serving([&](const std::stop_token& stop) { serve(members, trade, stop); });
  const std::shared_future<void> served = serving.get_future();
  const std::jthread server(std::move(serving));
  for (std::optional<CosetTask> task = trade(nullptr); task; task = trade(&task->record)) {
    if (served.wait_for(std::chrono::seconds(0)) == std::future_status::ready) served.get();
    task->record.result = solve(task->state);
  }
  served.get();
}

void take_cosets(const Communicator& members, const SolveCoset& solve) {
  while (true) {
    const Permutation state = from_bytes<Point>(Letter(members, 0).read());
    if (state.empty()) return;
    const std::string line = ledger_line(CosetRecord{.result = solve(state)});
    Letter::send(members, 0, to_bytes(std::span(line)));
  }
}

}  // namespace cubetab
