// The ranks of an MPI job. A failure of MPI itself, such as a rank's death, ends the whole job.
#pragma once

#include "gen/blocks/communicator.hpp"

namespace cubetab {

class MpiCommunicator final : public Communicator {
 public:
  /// Starts MPI. There may be only one.
  MpiCommunicator();
  ~MpiCommunicator() override;

  [[nodiscard]] std::size_t rank() const override { return rank_; }
  [[nodiscard]] std::size_t size() const override { return size_; }
  [[nodiscard]] Sharing sharing() const override { return sharing_; }
  [[nodiscard]] std::uint64_t sum(std::uint64_t value) const override;
  [[nodiscard]] std::unique_ptr<Transfer> start(std::span<const Message> outgoing,
                                                std::span<const Message> incoming) const override;

  /// Ends all ranks, for a failure that the others may not know of.
  [[noreturn]] static void abort(int exit_code);

 private:
  std::size_t rank_ = 0;
  std::size_t size_ = 1;
  Sharing sharing_;
};

}  // namespace cubetab
