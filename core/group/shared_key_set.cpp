#include "core/group/shared_key_set.hpp"

namespace cubetab {
namespace {

constexpr unsigned kShardBits = 6;

std::size_t shard_of(std::span<const Point> key) {
  constexpr std::uint32_t kOddMixer = 0x9e3779b1;
  std::uint32_t hash = 0;
  for (const Point point : key) hash = (hash + point) * kOddMixer;
  return hash >> (32 - kShardBits);
}

}  // namespace

SharedKeySet::SharedKeySet(std::size_t width) : published_(width) {
  while (shards_.size() < 1U << kShardBits) shards_.emplace_back(width);
}

std::uint32_t SharedKeySet::number_of(std::span<const Point> key) {
  if (const std::optional<std::uint32_t> number = published_.find(key)) return *number;
  Shard& shard = shards_[shard_of(key)];
  const std::scoped_lock guard(shard.lock);
  const std::uint32_t place = shard.keys.insert(key);
  if (place == shard.numbers.size()) shard.numbers.push_back(size_++);
  return shard.numbers[place];
}

void SharedKeySet::publish() {
  for (const std::span<const Point> key : keys()) published_.insert(key);
}

std::vector<std::span<const Point>> SharedKeySet::keys() const {
  std::vector<std::span<const Point>> all(size_);
  for (const Shard& shard : shards_) {
    for (std::size_t place = 0; place < shard.numbers.size(); ++place)
      all[shard.numbers[place]] = shard.keys[place];
  }
  return all;
}

}  // namespace cubetab
