// Owns a block from malloc() and its kin, which can zero lazily, align, or grow in place.
#pragma once

#include <cstdlib>
#include <memory>

namespace nimber::detail {

struct FreeBlock {
  void operator()(void* block) const { std::free(block); }
};

template <class Item>
using Malloced = std::unique_ptr<Item[], FreeBlock>;

}  // namespace nimber::detail
