// A Hackenbush picture. Blue cuts blue edges, Red red ones, and either cuts white ones; whatever is
// then parted from the ground falls away.
#pragma once

#include <cstdint>
#include <vector>

#include "base/budget.h"
#include "base/player.h"

namespace nimber::detail {

struct Edge {
  uint32_t from;
  uint32_t to;
  char colour;  // B, R or W

  bool may_be_cut_by(Player player) const { return colour != (player == kBlue ? 'R' : 'B'); }
  friend bool operator==(const Edge&, const Edge&) = default;
  friend size_t hash_value(const Edge& edge) {
    return (size_t{edge.from} * 0x9E3779B1 + edge.to) * 128 + edge.colour;
  }
};

// Vertex 0 is the ground. Work is in proportion to the largest vertex, so they are kept dense.
using Bush = std::vector<Edge>;

uint32_t vertex_count(const Bush& bush);
// The edges that are joined to the ground, in their order.
Bush standing(const Bush& bush, Budget& budget);

}  // namespace nimber::detail
