#include "solve/boards/verdict_table.h"

#include <algorithm>
#include <utility>

namespace nimber::detail {

std::unique_lock<std::mutex> VerdictTable::lock() {
  if (!shared_) return {};
  // It is held so briefly that sleeping would cost more than a few tries.
  for (int tries = 0; tries < 200; ++tries) {
    if (mutex_.try_lock()) return {mutex_, std::adopt_lock};
  }
  return std::unique_lock(mutex_);
}

std::optional<bool> VerdictTable::find(uint64_t hash, Key key) {
  if (!guess(hash)) return {};
  const auto held = lock();
  for (const uint64_t entry : std::span(group_of(hash), kGroup)) {
    uint64_t place = entry >> kPlaceShift;
    if (entry == 0 || !has_tag(entry, hash) || end_ - place > ring_.size()) continue;
    if ((ring_at(place) & kBelowHash) >> 1 != key.size()) continue;
    if (std::all_of(key.begin(), key.end(),
                    [&](uint64_t word) { return ring_at(++place) == word; }))
      return (entry & 1) != 0;
  }
  return {};
}

void VerdictTable::enter(uint64_t header, uint64_t place) {
  uint64_t* const group = group_of(header);
  // The least entry is an empty one, or else the oldest.
  __atomic_store_n(std::min_element(group, group + kGroup),
                   place << kPlaceShift | tag_of(header) | (header & 1), __ATOMIC_RELAXED);
}

bool VerdictTable::keep(uint64_t hash, Key key, bool verdict) {
  const auto held = lock();
  if (key.size() >= std::min<size_t>(kBelowHash / 2, ring_.size() / 4)) return false;
  if (end_ >> (64 - kPlaceShift) != 0) return false;
  const uint64_t header = (hash & ~kBelowHash) | key.size() << 1 | (verdict ? 1 : 0);
  enter(header, end_);
  ring_at(end_++) = header;
  for (const uint64_t word : key) ring_at(end_++) = word;
  return may_grow_ && end_ > ring_.size() / 4 * 3;
}

void VerdictTable::grow(Budget& budget) {
  may_grow_ = Words::affordable(2 * (ring_.size() + index_.size()), budget);
  if (!may_grow_) return;
  Words wider_index(2 * index_.size());
  const Words old_ring = std::exchange(ring_, Words(2 * ring_.size()));
  const Words old_index = std::exchange(index_, std::move(wider_index));
  ++group_bits_;
  const uint64_t oldest = end_ - std::min<uint64_t>(end_, old_ring.size());
  for (uint64_t place = oldest; place < end_; ++place) {
    ring_at(place) = old_ring[place & (old_ring.size() - 1)];
  }
  for (size_t slot = 0; slot < old_index.size(); ++slot) {
    const uint64_t place = old_index[slot] >> kPlaceShift;
    if (place != 0 && place >= oldest) enter(ring_at(place), place);
  }
}

}  // namespace nimber::detail
