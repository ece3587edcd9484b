// A vector that asks the running budget before it grows or is copied.
#pragma once

#include <vector>

#include "base/budget.h"

namespace nimber::detail {

template <class Item>
struct PaidAllocator {
  using value_type = Item;

  PaidAllocator() = default;
  template <class Other>
  PaidAllocator(const PaidAllocator<Other>& /*other*/) {}

  Item* allocate(size_t count) {
    Budget::reserve_running(count * sizeof(Item));
    return std::allocator<Item>().allocate(count);
  }
  void deallocate(Item* items, size_t count) { std::allocator<Item>().deallocate(items, count); }
  bool operator==(const PaidAllocator&) const = default;
};

template <class Item>
using PaidVector = std::vector<Item, PaidAllocator<Item>>;

}  // namespace nimber::detail
