// Finds the value of a key from a 32-bit signature of it, without comparing keys.
//
// A signature is a sum of random weights, one for each colour in each column, as in Zobrist's hashing.
// Whoever makes a table tries new weights until the known keys have distinct signatures. An unknown key is
// then taken for a known one about once in four billion.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace cubetab {

class SignatureTable {
 public:
  /// With this many keys, a set of weights still tells them apart more often than not.
  static constexpr std::size_t kMaxKeys = 65536;
  /// How many sets of weights are worth trying. All fail about once in 70,000 tables of the most keys.
  static constexpr int kAttempts = 12;
  static constexpr std::uint32_t kAbsent = ~std::uint32_t{0};

  /// With room for `keys`. It stays a quarter full, so that most searches end at their first bucket.
  explicit SignatureTable(std::size_t keys = 0)
      : buckets_(std::bit_ceil(4 * keys) + 1), mask_(buckets_.size() - 2) {}

  /// False if the signature has another value already.
  bool insert(std::uint32_t signature, std::uint32_t value) {
    Bucket& bucket = buckets_[bucket_of(signature)];
    if (bucket.value == kAbsent) bucket = {.signature = signature, .value = value};
    return bucket.value == value;
  }

  [[nodiscard]] std::uint32_t find(std::uint32_t signature) const {
    // Whether a key is in its first bucket or its second cannot be predicted, so that takes no branch.
    const Bucket* bucket = &buckets_[home_of(signature)];
    bucket += static_cast<std::size_t>(bucket->signature != signature);
    if (bucket->signature == signature && bucket->value != kAbsent) [[likely]]
      return bucket->value;
    return buckets_[bucket_of(signature)].value;
  }

 private:
  struct Bucket {
    std::uint32_t signature = 0;
    std::uint32_t value = kAbsent;
  };

  [[nodiscard]] std::size_t home_of(std::uint32_t signature) const {
    return signature * std::uint64_t{0x9e3779b97f4a7c15} >> 40U & mask_;
  }
  [[nodiscard]] std::size_t bucket_of(std::uint32_t signature) const {
    std::size_t bucket = home_of(signature);
    while (buckets_[bucket].signature != signature && buckets_[bucket].value != kAbsent)
      bucket = (bucket + 1) & mask_;
    return bucket;
  }

  /// The last stays empty, and is there to be looked at after the one before it.
  std::vector<Bucket> buckets_;
  std::size_t mask_;
};

}  // namespace cubetab
