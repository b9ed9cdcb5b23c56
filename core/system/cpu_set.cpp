#include "core/system/cpu_set.hpp"

#include <sched.h>

#include <algorithm>
#include <bit>
#include <cerrno>

namespace cubetab {

CpuSet CpuSet::of_this_thread() {
  // Far more than any kernel is built for.
  constexpr std::size_t kMostCpus = 1U << 20U;
  CpuSet cpus;
  // The kernel refuses a set that is smaller than its own, and does not say how large that is.
  for (std::size_t room = CPU_SETSIZE; room <= kMostCpus; room *= 2) {
    cpus.words_.assign(room / kCpusPerWord, 0);
    if (sched_getaffinity(0, room / 8, reinterpret_cast<cpu_set_t*>(cpus.words_.data())) == 0) return cpus;
    if (errno != EINVAL) break;
  }
  return {};
}

void CpuSet::add(std::size_t cpu) {
  words_.resize(std::max(words_.size(), cpu / kCpusPerWord + 1));
  words_[cpu / kCpusPerWord] |= Word{1} << cpu % kCpusPerWord;
}

void CpuSet::remove(std::size_t cpu) {
  if (cpu / kCpusPerWord < words_.size()) words_[cpu / kCpusPerWord] &= ~(Word{1} << cpu % kCpusPerWord);
}

std::size_t CpuSet::count() const {
  std::size_t count = 0;
  for (const Word word : words_) count += static_cast<std::size_t>(std::popcount(word));
  return count;
}

std::vector<std::size_t> CpuSet::list() const {
  std::vector<std::size_t> cpus;
  for (std::size_t word = 0; word < words_.size(); ++word) {
    for (Word bits = words_[word]; bits != 0; bits &= bits - 1)
      cpus.push_back(word * kCpusPerWord + static_cast<std::size_t>(std::countr_zero(bits)));
  }
  return cpus;
}

CpuSet CpuSet::operator&(const CpuSet& other) const {
  CpuSet both;
  for (std::size_t word = 0; word < std::min(words_.size(), other.words_.size()); ++word)
    both.words_.push_back(words_[word] & other.words_[word]);
  return both;
}

CpuSet& CpuSet::operator|=(const CpuSet& other) {
  words_.resize(std::max(words_.size(), other.words_.size()));
  for (std::size_t word = 0; word < other.words_.size(); ++word) words_[word] |= other.words_[word];
  return *this;
}

bool CpuSet::confine(pthread_t thread) const {
  return !empty() && pthread_setaffinity_np(thread, words_.size() * sizeof(Word),
                                            reinterpret_cast<const cpu_set_t*>(words_.data())) == 0;
}

Confinement::Confinement(const CpuSet& cpus) {
  if (cpus.empty()) return;
  before_ = CpuSet::of_this_thread();
  if (!before_.empty()) cpus.confine(pthread_self());
}

Confinement::~Confinement() {
  before_.confine(pthread_self());
}

}  // namespace cubetab
