// A set of processors. The C library's cpu_set_t ends at number 1,023, and this has no end.
#pragma once

#include <pthread.h>

#include <cstddef>
#include <vector>

namespace cubetab {

class CpuSet {
 public:
  /// Where the calling thread may run. It is empty if the system does not say.
  static CpuSet of_this_thread();

  void add(std::size_t cpu);
  void remove(std::size_t cpu);
  [[nodiscard]] std::size_t count() const;
  [[nodiscard]] bool empty() const { return count() == 0; }
  /// In rising order.
  [[nodiscard]] std::vector<std::size_t> list() const;
  [[nodiscard]] CpuSet operator&(const CpuSet& other) const;
  CpuSet& operator|=(const CpuSet& other);
  bool operator==(const CpuSet& other) const { return list() == other.list(); }

  /// Keeps `thread` on these processors. Returns false if the system refuses, as it does an empty set.
  bool confine(pthread_t thread) const;

 private:
  /// The kernel's own form.
  using Word = unsigned long;
  static constexpr std::size_t kCpusPerWord = 8 * sizeof(Word);

  std::vector<Word> words_;
};

/// Keeps the calling thread on some processors, and then gives it back those that it had. An empty set
/// changes nothing, and a refusal costs speed at worst.
class Confinement {
 public:
  explicit Confinement(const CpuSet& cpus);
  Confinement(const Confinement&) = delete;
  Confinement& operator=(const Confinement&) = delete;
  ~Confinement();

 private:
  CpuSet before_;
};

}  // namespace cubetab
