#include "solve/heaps/values.h"

#include <algorithm>
#include <bit>
#include <new>

namespace nimber::detail {

void HeapValues::make_room(size_t more, uint32_t largest, Budget& budget) {
  if (size_ + more > capacity_) {
    const size_t capacity = size_ + std::max({more, size_ / 8, size_t{256}});
    budget.reserve((capacity - size_) * width_);
    for (unsigned place = 0; place < width_; ++place) resize_place(place, capacity);
    capacity_ = capacity;
  }
  for (; uint64_t{largest} >> 8 * width_ != 0; ++width_) {
    budget.reserve(capacity_);
    resize_place(width_, capacity_);
    std::fill_n(bytes(width_), size_, 0);
  }
  ceiling_ = std::max(ceiling_, std::bit_ceil(largest + 1));
}

void HeapValues::resize_place(unsigned place, size_t capacity) {
  uint8_t* old = places_[place].release();
  auto* block = static_cast<uint8_t*>(std::realloc(old, capacity));
  places_[place].reset(block != nullptr ? block : old);
  if (block == nullptr) throw std::bad_alloc();
}

}  // namespace nimber::detail
