// A bush is worked out from the top down, one limb at a time: a limb is what hangs on one vertex.
// A limb that starts with a bridge is that edge's ordinal sum with what is above it. Any other is
// a knot: fused if it is all white, counted if it is all blue or all red, and otherwise searched.
#include "solve/hackenbush.h"

#include <algorithm>

#include "values/atomic_weight.h"
#include "values/operations.h"
#include "values/store/table.h"

namespace nimber::detail {
namespace {

constexpr uint32_t kNone = UINT32_MAX;

// A number whose binary point is at the back of a stack. An edge underneath only pushes bits, and
// a sum touches only as many as the shorter number has, so a whole tree takes linear time.
class StackedNumber {
 public:
  StackedNumber() = default;
  explicit StackedNumber(const Dyadic& number) : floor_(*number.floor().word()) {
    const Integer fraction = (number - number.floor()).numerator();
    for (size_t bit = 0; bit < number.exponent(); ++bit) bits_.push_back(fraction.bit(bit) ? 1 : 0);
  }

  void stand_on(bool blue_edge) {
    if (blue_edge == (floor_ >= 0)) {
      floor_ += blue_edge ? 1 : -1;
      return;
    }
    bits_.push_back(blue_edge ? 1 : 0);
    bits_.append(blue_edge ? -floor_ - 1 : floor_, blue_edge ? 0 : 1);
    floor_ = blue_edge ? 0 : -1;
  }

  void absorb(StackedNumber other) {
    if (other.bits_.size() > bits_.size()) bits_.swap(other.bits_);
    char* bit = bits_.data() + (bits_.size() - other.bits_.size());
    int carry = 0;
    for (const char added : other.bits_) {
      carry += *bit + added;
      *bit++ = static_cast<char>(carry & 1);
      carry >>= 1;
    }
    floor_ += other.floor_ + carry;
  }

  Dyadic value() const {
    if (bits_.empty()) return floor_;
    std::vector<uint64_t> words(bits_.size() / 64 + 1);
    for (size_t bit = 0; bit < bits_.size(); ++bit) {
      words[bit / 64] |= static_cast<uint64_t>(bits_[bit]) << bit % 64;
    }
    return Dyadic(Integer::from_words(words), bits_.size()) + floor_;
  }

 private:
  int64_t floor_ = 0;
  std::string bits_;  // of the fraction, the last place first; a string, as short ones are free
};

// A depth-first walk from the ground. Each edge belongs to the end that was reached later.
struct Walk {
  struct Vertex {
    uint32_t rank = kNone;    // in `order`
    uint32_t lowest = kNone;  // the least rank that its subtree has an edge to, the stem aside
    uint32_t stem = kNone;    // the edge by which it was reached
    uint32_t parent = 0;
    uint32_t next_end = kNone;  // of the edges not yet followed: 2 * edge + which end
  };

  Walk(const Bush& bush, Budget& budget) {
    uint32_t last = 0;
    for (const Edge& edge : bush) last = std::max({last, edge.from, edge.to});
    budget.reserve((last + bush.size()) * sizeof(Vertex));
    vertices.resize(last + 1);
    order.reserve(last + 1);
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

  void reach(uint32_t vertex, uint32_t stem, uint32_t parent) {
    const auto rank = static_cast<uint32_t>(order.size());
    vertices[vertex] = {rank, rank, stem, parent, vertices[vertex].next_end};
    order.push_back(vertex);
  }
  bool reached(const Edge& edge) const { return vertices[edge.from].rank != kNone; }
  uint32_t owner(const Edge& edge) const {
    return vertices[edge.from].rank > vertices[edge.to].rank ? edge.from : edge.to;
  }
  bool on_bridge(uint32_t vertex) const { return vertices[vertex].lowest == vertices[vertex].rank; }

  std::vector<Vertex> vertices;
  std::vector<uint32_t> order;
};

// The fusion principle: a cycle of white edges may shrink to a point, each edge becoming a loop.
uint32_t fused_nimber(const Bush& bush, Budget& budget) {
  const Walk walk(bush, budget);
  std::vector<uint32_t> above(walk.vertices.size());
  for (const Edge& edge : bush) above[walk.owner(edge)] ^= 1;
  for (size_t rank = walk.order.size(); rank-- > 1;) {
    const uint32_t vertex = walk.order[rank];
    above[walk.vertices[vertex].parent] ^=
        walk.on_bridge(vertex) ? (above[vertex] ^ 1) + 1 : above[vertex];
  }
  return above[0];
}

// A bush taken apart: a trunk of bridges, and the knots that hang on it.
struct Limbs {
  struct Knot {
    uint32_t foot;  // on the trunk
    Bush bush;      // with the foot as its ground, and vertices numbered as they first appear
    uint32_t vertex_count = 1;
  };

  // With `white_is_knot`, the trunk stops below each white edge.
  Limbs(const Bush& bush, bool white_is_knot, Budget& budget) : walk(bush, budget) {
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

  Walk walk;
  std::vector<uint32_t> knot_of;  // by vertex; kNone on the trunk
  std::vector<Knot> knots;
};

bool is_all(const Bush& bush, char colour) {
  return std::all_of(bush.begin(), bush.end(), [&](Edge edge) { return edge.colour == colour; });
}

}  // namespace

Bush standing(const Bush& bush, Budget& budget) {
  const Walk walk(bush, budget);
  Bush left = bush;
  std::erase_if(left, [&](const Edge& edge) { return !walk.reached(edge); });
  return left;
}

class BushSolver::Work {
 public:
  explicit Work(Forms& forms) : forms_(forms), budget_(forms.budget()) {}

  Value value(const Bush& bush) {
    return climb_down(bush, Limbs(bush, false, budget_),
                      [&](const Bush& knot) { return untie(knot); });
  }

  // A knot that touches the trunk with white edges alone is all-small.
  std::optional<Dyadic> nearest_number(const Bush& bush) {
    const auto is_all_small = [](const Bush& knot) {
      return std::all_of(knot.begin(), knot.end(), [](const Edge& edge) {
        return edge.colour == 'W' || (edge.from != 0 && edge.to != 0);
      });
    };
    const Limbs limbs(bush, true, budget_);
    for (const Limbs::Knot& knot : limbs.knots) {
      if (!is_all_small(knot.bush) && !is_all(knot.bush, 'B') && !is_all(knot.bush, 'R')) return {};
    }
    const auto roughly = [&](const Bush& knot) {
      return is_all_small(knot) ? Form{} : untie(knot);
    };
    return climb_down(bush, limbs, roughly).number;
  }

 private:
  // What stands on a vertex.
  struct Load {
    StackedNumber number;
    uint32_t nimber = 0;
    Form rest;
  };

  Value climb_down(const Bush& bush, const Limbs& limbs, FunctionRef<Form(const Bush&)> of_knot) {
    const Walk& walk = limbs.walk;
    budget_.reserve(walk.vertices.size() * sizeof(Load));
    std::vector<Load> loads(walk.vertices.size());
    for (const Limbs::Knot& knot : limbs.knots) add(loads[knot.foot], load_of(of_knot(knot.bush)));
    for (size_t rank = walk.order.size(); rank-- > 1; budget_.spend(2)) {
      const uint32_t vertex = walk.order[rank];
      if (limbs.knot_of[vertex] != kNone) continue;
      stand_on(loads[vertex], bush[walk.vertices[vertex].stem]);
      add(loads[walk.vertices[vertex].parent], std::move(loads[vertex]));
    }
    return {loads[0].number.value(),
            forms_.add(loads[0].rest, forms_.make({0, 0, loads[0].nimber}))};
  }

  Load load_of(Form g) {
    Load load{StackedNumber(forms_.stop(g, kBlue)), 0, {g.node}};
    if (const std::optional<Simple> value = forms_.as_simple(g); value && !value->ups) {
      load.nimber = static_cast<uint32_t>(value->star.clamped());
      load.rest = {};
    }
    return load;
  }

  void add(Load& total, Load load) {
    total.number.absorb(std::move(load.number));
    total.nimber ^= load.nimber;
    if (load.rest == Form{}) return;
    const Form rest = forms_.add(total.rest, load.rest);
    total.rest = {rest.node};
    if (rest.shift != 0) total.number.absorb(load_of(rest).number);
  }

  void stand_on(Load& load, const Edge& edge) {
    // An all-small game passes through a blue or red edge unchanged.
    if (edge.colour != 'W' && (load.rest == Form{} || is_all_small(forms_, load.rest))) {
      return load.number.stand_on(edge.colour == 'B');
    }
    const Dyadic number = load.number.value();
    if (number.sign() == 0 && load.rest == Form{}) {
      load = {{}, load.nimber + 1, {}};
      return;
    }
    FormOptions base;
    for (const Player player : kPlayers) base[player].resize(edge.may_be_cut_by(player) ? 1 : 0);
    const Form top = forms_.add(load.rest, forms_.make({number, 0, load.nimber}));
    load = load_of(ordinal_sum(forms_, base, top));
  }

  Form untie(const Bush& knot) {
    if (is_all(knot, 'W')) return forms_.make({0, 0, fused_nimber(knot, budget_)});
    if (is_all(knot, 'B')) return forms_.make({knot.size()});
    if (is_all(knot, 'R')) return forms_.make({-Dyadic(knot.size())});
    return searched_.get(knot, budget_, [&] {
      FormOptions options;
      for (size_t cut = 0; cut < knot.size(); ++cut) {
        budget_.spend(60 + 3 * knot.size());
        Bush left = knot;
        left.erase(left.begin() + static_cast<ptrdiff_t>(cut));
        const Value found = value(left);
        const Form option = forms_.add(found.rest, forms_.make({found.number}));
        for (const Player player : kPlayers) {
          if (knot[cut].may_be_cut_by(player)) options[player].push_back(option);
        }
      }
      return forms_.make(options[kBlue], options[kRed]);
    });
  }

  Forms& forms_;
  Budget& budget_;
  PaidTable<Bush, Form> searched_;
};

BushSolver::BushSolver(Forms& forms) : work_(std::make_unique<Work>(forms)) {}
BushSolver::~BushSolver() = default;

BushSolver::Value BushSolver::value(const Bush& bush) { return work_->value(bush); }

std::optional<Dyadic> BushSolver::nearest_number(const Bush& bush) {
  return work_->nearest_number(bush);
}

}  // namespace nimber::detail
