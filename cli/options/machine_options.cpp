#include "cli/options/machine_options.hpp"

#include "gen/parallel.hpp"

namespace cubetab::cli {
namespace {

Named<std::optional<Isa>> named_isas() {
  Named<std::optional<Isa>> named{{"auto", std::nullopt}};
  for (const Isa isa : kIsas) named.emplace_back(isa_name(isa), isa);
  return named;
}

Named<NumaPolicy> named_policies() {
  Named<NumaPolicy> named;
  for (const NumaPolicy policy : {NumaPolicy::kPartition, NumaPolicy::kInterleave, NumaPolicy::kOff})
    named.emplace_back(numa_name(policy), policy);
  return named;
}

}  // namespace

IfUnread without_a_search() {
  return noted("no table is searched");
}

ThreadsOption::ThreadsOption(OptionList& list)
    : threads_(list,
               {.names = {"-j", "--threads"},
                .help = "The most threads (default: OMP_NUM_THREADS, or the cores that the process may use)",
                .if_unread = noted("there is no work to share")},
               a_whole_number(1, kMaxThreads)) {}

unsigned ThreadsOption::take(Sharing sharing) {
  const std::optional<std::size_t> threads = threads_.take();
  return threads ? static_cast<unsigned>(*threads) : default_threads(sharing);
}

MemoryOption::MemoryOption(OptionList& list, const std::string& work, IfUnread if_unread)
    : memory_(list,
              {.names = {"--memory"},
               .help = "Refuse " + work + " that needs more, such as 4G (default: what is available)",
               .argument = {"SIZE"},
               .if_unread = std::move(if_unread)},
              a_size) {}

std::uint64_t MemoryOption::take(unsigned threads, Sharing sharing) {
  const std::optional<std::uint64_t> memory = memory_.take();
  return memory ? *memory : available_memory(threads, sharing);
}

MachineOptions::MachineOptions(OptionList& list)
    : isa_(
          list,
          {.names = {"--isa"}, .help = "The instruction set of the kernels", .if_unread = without_a_search()},
          named_isas()),
      memory_(list, "a search", without_a_search()),
      numa_(list,
            {.names = {"--numa"},
             .help = "Give each NUMA node pages of its own, interleave memory over them, or place nothing",
             .if_unread = without_a_search()},
            named_policies()) {}

std::optional<Isa> MachineOptions::take_isa() {
  const std::optional<Isa> isa = isa_.take();
  return isa ? std::optional(choose_isa(isa_name(*isa))) : std::nullopt;
}

}  // namespace cubetab::cli
