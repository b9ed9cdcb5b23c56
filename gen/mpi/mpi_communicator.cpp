#include "gen/mpi/mpi_communicator.hpp"

#include <mpi.h>

#include <cstdlib>
#include <utility>

#include "core/error.hpp"
#include "core/system/cpu_set.hpp"

namespace cubetab {
namespace {

class MpiTransfer final : public Transfer {
 public:
  MpiTransfer(std::span<const Message> outgoing, std::span<const Message> incoming)
      : requests_(outgoing.size() + incoming.size()) {
    MPI_Request* request = requests_.data();
    for (const Message& message : incoming) {
      MPI_Irecv(message.bytes.data(), length_of(message), MPI_BYTE, static_cast<int>(message.member), 0,
                MPI_COMM_WORLD, request++);
    }
    for (const Message& message : outgoing) {
      MPI_Isend(message.bytes.data(), length_of(message), MPI_BYTE, static_cast<int>(message.member), 0,
                MPI_COMM_WORLD, request++);
    }
  }

  bool make_progress() override {
    if (is_done_ == 0)
      MPI_Testall(static_cast<int>(requests_.size()), requests_.data(), &is_done_, MPI_STATUSES_IGNORE);
    return is_done_ != 0;
  }

  void wait() override {
    MPI_Waitall(static_cast<int>(requests_.size()), requests_.data(), MPI_STATUSES_IGNORE);
  }

 private:
  static int length_of(const Message& message) {
    if (!std::in_range<int>(message.bytes.size())) throw Error("a message between ranks is too long for MPI");
    return static_cast<int>(message.bytes.size());
  }

  std::vector<MPI_Request> requests_;
  int is_done_ = 0;
};

/// Frees `ranks`.
unsigned count_and_free(MPI_Comm ranks) {
  int size = 0;
  MPI_Comm_size(ranks, &size);
  MPI_Comm_free(&ranks);
  return static_cast<unsigned>(size);
}

// Ranks that are bound to one socket, or not at all, have the same first processor.
Sharing sharing_among_ranks() {
  const std::vector<std::size_t> cpus = CpuSet::of_this_thread().list();
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm processors = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_split(machine, cpus.empty() ? 0 : static_cast<int>(cpus.front()), 0, &processors);
  return {.machine = count_and_free(machine), .processors = count_and_free(processors)};
}

}  // namespace

MpiCommunicator::MpiCommunicator() {
  int provided = 0;
  int rank = 0;
  int size = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  if (provided < MPI_THREAD_SERIALIZED) throw Error("this MPI cannot be called from several threads in turn");
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  rank_ = static_cast<std::size_t>(rank);
  size_ = static_cast<std::size_t>(size);
  sharing_ = sharing_among_ranks();
}

MpiCommunicator::~MpiCommunicator() {
  MPI_Finalize();
}

void MpiCommunicator::abort(int exit_code) {
  MPI_Abort(MPI_COMM_WORLD, exit_code);
  std::_Exit(exit_code);
}

std::uint64_t MpiCommunicator::sum(std::uint64_t value) const {
  MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
  return value;
}

std::unique_ptr<Transfer> MpiCommunicator::start(std::span<const Message> outgoing,
                                                 std::span<const Message> incoming) const {
  return std::make_unique<MpiTransfer>(outgoing, incoming);
}

}  // namespace cubetab
