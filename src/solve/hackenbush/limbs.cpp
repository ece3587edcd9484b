#include "solve/hackenbush/limbs.h"
#include <algorithm>
#include <span>
#include <utility>
#include "values/store/table.h"

namespace nimber::detail {

Walk::Walk(const Bush& bush, Budget& budget) {
  const size_t count = vertex_count(bush);
  budget.reserve((count + bush.size()) * sizeof(Vertex));
  vertices.resize(count);
  order.reserve(count);
  std::vector<uint32_t> end_after(2 * bush.size());
  const auto vertex_at = [&](uint32_t end) {
    return end % 2 ? bush[end / 2].to : bush[end / 2].from;
  };
  for (auto end = static_cast<uint32_t>(end_after.size()); end-- > 0;) {
    end_after[end] = std::exchange(vertices[vertex_at(end)].next_end, end);
  }
  reach(0, kNone, 0);
  for (uint32_t here = 0; here != 0 || vertices[0].next_end != kNone; budget.spend()) {
    Vertex& vertex = vertices[here];
    if (vertex.next_end == kNone) {
      here = vertex.parent;
      vertices[here].lowest = std::min(vertices[here].lowest, vertex.lowest);
      continue;
    }
    const uint32_t end = std::exchange(vertex.next_end, end_after[vertex.next_end]);
    const uint32_t there = vertex_at(end ^ 1);
    if (vertices[there].rank == kNone) {
      reach(there, end / 2, std::exchange(here, there));
    } else if (end / 2 != vertex.stem) {
      vertex.lowest = std::min(vertex.lowest, vertices[there].rank);
    }
  }
}

Limbs::Limbs(const Bush& bush, bool white_is_knot, Budget& budget) : walk(bush, budget) {
  knot_of.assign(walk.vertices.size(), kNone);
  for (const uint32_t vertex : std::span(walk.order).subspan(1)) {
    const Walk::Vertex& seen = walk.vertices[vertex];
    knot_of[vertex] = knot_of[seen.parent];
    if (knot_of[vertex] != kNone) continue;
    if (walk.on_bridge(vertex) && (!white_is_knot || bush[seen.stem].colour != 'W')) continue;
    knot_of[vertex] = keep_last(knots, {seen.parent}, budget);
  }
  std::vector<uint32_t> renamed(knots.empty() ? 0 : walk.vertices.size());
  for (const Edge& edge : bush) {
    if (!walk.reached(edge)) continue;
    const uint32_t owner = walk.owner(edge);
    if (knot_of[owner] == kNone) {
      if (edge.from == edge.to) keep_last(knots, {owner, {{0, 0, edge.colour}}}, budget);
      continue;
    }
    Knot& knot = knots[knot_of[owner]];
    for (const uint32_t end : {edge.from, edge.to}) {
      if (end != knot.foot && renamed[end] == 0) renamed[end] = knot.vertex_count++;
    }
    knot.bush.push_back({renamed[edge.from], renamed[edge.to], edge.colour});
  }
}

}  // namespace nimber::detail
