#include "solve/hackenbush/bush.h"

#include <algorithm>
#include <numeric>

namespace nimber::detail {

uint32_t vertex_count(const Bush& bush) {
  uint32_t last = 0;
  for (const Edge& edge : bush) last = std::max({last, edge.from, edge.to});
  return last + 1;
}

// Each vertex points to a lower one that it is joined to. Unlike a walk, this reads edges in order.
Bush standing(const Bush& bush, Budget& budget) {
  budget.spend(bush.size());
  std::vector<uint32_t> lower(vertex_count(bush));
  std::iota(lower.begin(), lower.end(), 0);
  const auto lowest = [&](uint32_t vertex) {
    while (lower[vertex] != vertex) vertex = lower[vertex] = lower[lower[vertex]];
    return vertex;
  };
  for (const Edge& edge : bush) {
    const uint32_t a = lowest(edge.from);
    const uint32_t b = lowest(edge.to);
    lower[std::max(a, b)] = std::min(a, b);
  }
  Bush left = bush;
  std::erase_if(left, [&](const Edge& edge) { return lowest(edge.from) != 0; });
  return left;
}

}  // namespace nimber::detail
