#include "values/thermograph.h"

#include <algorithm>

#include "values/store/store.h"

namespace nimber::detail {
namespace {

using Wall = Thermograph::Wall;

struct Thermographs : PaidTable<uint32_t, Thermograph> {};

// Every slope is -1, 0 or 1.
Dyadic value_at(const Wall& wall, const Dyadic& tax) {
  const auto after = std::partition_point(wall.begin(), wall.end(),
                                          [&](const auto& corner) { return corner.tax <= tax; });
  const Thermograph::Corner& before = after[-1];
  if (after == wall.end()) return before.value;
  return before.value + (tax - before.tax) * (after->value - before.value).sign();
}

// Adds a corner, and drops the one before if the wall goes straight through it.
void extend(Wall& wall, const Dyadic& tax, const Dyadic& value) {
  const size_t size = wall.size();
  if (size > 0 && wall.back().tax == tax) return;
  if (size > 1 &&
      (value - wall.back().value).sign() == (wall.back().value - wall[size - 2].value).sign()) {
    wall.pop_back();
  }
  wall.push_back({tax, value});
}

// The taxes at which either wall bends.
std::vector<Dyadic> bends(const Wall& a, const Wall& b, Budget& budget) {
  std::vector<Dyadic> taxes;
  for (const Wall* wall : {&a, &b}) {
    for (const Thermograph::Corner& corner : *wall) {
      budget.spend(40);
      taxes.push_back(corner.tax);
    }
  }
  std::sort(taxes.begin(), taxes.end());
  return taxes;
}

// At each tax, the one that `player` prefers. The two lean the same way.
Wall better_of(const Wall& a, const Wall& b, Player player, Budget& budget) {
  Wall best;
  Dyadic last_lead;
  for (const Dyadic& tax : bends(a, b, budget)) {
    const Dyadic lead = (value_at(a, tax) - value_at(b, tax)) * sign_of(player);
    if (lead.sign() * last_lead.sign() < 0) {
      const Dyadic crossing = tax - lead * lead.sign();
      extend(best, crossing, value_at(a, crossing));
    }
    extend(best, tax, value_at(lead > 0 ? a : b, tax));
    last_lead = lead;
  }
  return best;
}

// `reached` is what each player's best move leads to, before the tax on that move. The mast
// starts where the tax has eaten the whole advantage of moving first.
Thermograph raise_walls(const std::array<Wall, 2>& reached, Budget& budget) {
  const auto taxed = [&](Player player, const Dyadic& tax) {
    return value_at(reached[player], tax) - tax * sign_of(player);
  };
  const auto advantage = [&](const Dyadic& tax) { return taxed(kBlue, tax) - taxed(kRed, tax); };
  std::vector<Dyadic> taxes = bends(reached[kBlue], reached[kRed], budget);
  taxes.push_back(taxes.back() + advantage(0));
  Thermograph graph;
  Dyadic last;
  for (Dyadic tax : taxes) {
    const Dyadic left = advantage(tax);
    if (left < 0) {
      const bool both_lean = advantage(last) - left != tax - last;
      tax = last + advantage(last) * Dyadic(1, both_lean ? 1 : 0);
    }
    for (const Player player : kPlayers) extend(graph.walls[player], tax, taxed(player, tax));
    if (left <= 0) break;
    last = tax;
  }
  return graph;
}

Thermograph of_hot_node(Forms& forms, uint32_t node) {
  return forms.store().memo<Thermographs>().get(node, forms.budget(), [&] {
    std::array<Wall, 2> reached;
    for (const Player player : kPlayers) {
      for (const Form option : forms.store().options(node, player)) {
        const Wall wall = thermograph(forms, option).walls[opponent(player)];
        Wall& best = reached[player];
        best = best.empty() ? wall : better_of(best, wall, player, forms.budget());
      }
    }
    return raise_walls(reached, forms.budget());
  });
}

}  // namespace

Thermograph thermograph(Forms& forms, Form g) {
  const Dyadic stop = forms.stop(g, kBlue);
  if (stop == forms.stop(g, kRed)) return {{Wall{{0, stop}}, Wall{{0, stop}}}};
  Thermograph graph = of_hot_node(forms, g.node);
  for (Wall& wall : graph.walls) {
    for (Thermograph::Corner& corner : wall) corner.value += stop;
  }
  return graph;
}

Dyadic mean(Forms& forms, Form g) { return thermograph(forms, g).mast().value; }

Dyadic temperature(Forms& forms, Form g) {
  if (g.is_number()) return {-1, forms.stop(g, kBlue).exponent()};
  return thermograph(forms, g).mast().tax;
}

}  // namespace nimber::detail
