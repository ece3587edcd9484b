// Canonical forms and Hackenbush, against the same work done as the textbooks describe it.
#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <sstream>
#include <unordered_map>

#include "base/text.h"
#include "nimber/nimber.h"
#include "race.h"
#include "solve/hackenbush/bush_solver.h"

namespace nimber::bench {
namespace {

using namespace detail;

// Each canonical form is kept once, and every comparison and sum is remembered.
class TextbookForms {
 public:
  using Sides = std::array<std::vector<uint64_t>, 2>;

  uint64_t make(Sides sides) {
    const uint64_t raw = intern(sides);
    for (const Player player : kPlayers) {
      std::vector<uint64_t> waiting = std::exchange(sides[player], {});
      while (!waiting.empty()) {
        const uint64_t option = waiting.back();
        waiting.pop_back();
        const auto beats_it = [&](uint64_t rival) { return as_good(player, rival, option); };
        if (std::any_of(sides[player].begin(), sides[player].end(), beats_it)) continue;
        const std::vector<uint64_t>& replies = games_[option][opponent(player)];
        const auto reply = std::find_if(replies.begin(), replies.end(),
                                        [&](uint64_t g) { return as_good(player, raw, g); });
        if (reply != replies.end()) {
          waiting.insert(waiting.end(), games_[*reply][player].begin(),
                         games_[*reply][player].end());
          continue;
        }
        std::erase_if(sides[player],
                      [&](uint64_t rival) { return as_good(player, option, rival); });
        sides[player].push_back(option);
      }
      std::sort(sides[player].begin(), sides[player].end());
    }
    return intern(sides);
  }

  uint64_t add(uint64_t a, uint64_t b) {
    if (const auto known = sums_.find(a << 32 | b); known != sums_.end()) return known->second;
    Sides sides;
    for (const Player player : kPlayers) {
      for (const uint64_t g : std::vector(games_[a][player])) sides[player].push_back(add(g, b));
      for (const uint64_t g : std::vector(games_[b][player])) sides[player].push_back(add(a, g));
    }
    return sums_[a << 32 | b] = make(sides);
  }

  bool as_good(Player player, uint64_t a, uint64_t b) {
    if (player == kRed) std::swap(a, b);
    if (const auto known = order_.find(a << 32 | b); known != order_.end()) return known->second;
    bool holds = true;
    for (const uint64_t g : games_[a][kRed]) holds = holds && !as_good(kBlue, b, g);
    for (const uint64_t g : games_[b][kBlue]) holds = holds && !as_good(kBlue, g, a);
    return order_[a << 32 | b] = holds;
  }

 private:
  uint64_t intern(const Sides& sides) {
    const auto [entry, is_new] = ids_.emplace(sides, games_.size());
    if (is_new) games_.push_back(sides);
    return entry->second;
  }

  std::vector<Sides> games_;
  std::map<Sides, uint64_t> ids_;
  std::unordered_map<uint64_t, uint64_t> sums_;
  std::unordered_map<uint64_t, bool> order_;
};

// Half lean to Blue and half to Red, so that atomic weights cannot tell who wins.
std::vector<std::string> balanced_piles(size_t count) {
  std::mt19937 random(1);
  std::vector<std::string> piles;
  while (piles.size() < count) {
    std::string pile = "W";
    for (size_t above = 5 + random() % 7; above > 0; --above) pile += "BRW"[random() % 3];
    const size_t tint = pile.find_first_not_of('W');
    if (tint != std::string::npos && pile[tint] == "BR"[piles.size() % 2]) piles.push_back(pile);
  }
  return piles;
}

std::string winner_by_textbook(size_t count) {
  TextbookForms forms;
  const uint64_t zero = forms.make({});
  uint64_t total = zero;
  for (const std::string& pile : balanced_piles(count)) {
    TextbookForms::Sides cuts;
    uint64_t value = zero;
    for (const char chip : pile) {
      if (chip != 'R') cuts[kBlue].push_back(value);
      if (chip != 'B') cuts[kRed].push_back(value);
      value = forms.make(cuts);
    }
    total = forms.add(total, value);
  }
  return name_of(outcome_of(!forms.as_good(kRed, total, zero), !forms.as_good(kBlue, total, zero)));
}

std::string winner_by_nimber(std::string_view verb, size_t count) {
  constexpr std::string_view kKey = R"("outcome":")";
  std::ostringstream out;
  Engine({.format = Format::json})
      .ask(concat(verb, ' ', join(balanced_piles(count), "+")), out, out);
  const std::string json = out.str();
  const size_t start = json.find(kKey) + kKey.size();
  return json.substr(start, json.find('"', start) - start);
}

// Each vertex grows from one of the last few, so the tree is tall and its value long.
Bush tall_tree(uint32_t edges) {
  std::mt19937 random(1);
  Bush bush;
  for (uint32_t top = 1; top <= edges; ++top) {
    bush.push_back({top - 1 - std::min<uint32_t>(top - 1, random() % 3), top, "BR"[random() % 2]});
  }
  return bush;
}

constexpr uint32_t kTreeEdges = 200'000;

std::string tree_by_nimber() {
  Budget budget;
  const Budget::Running running(budget);
  Forms forms(budget);
  return concat(hash_value(BushSolver(forms).value(tall_tree(kTreeEdges)).number));
}

// A blue edge under x is worth (x + n) / 2^(n-1), for the least n >= 1 that makes x + n > 1.
std::string tree_by_fractions() {
  const Bush bush = tall_tree(kTreeEdges);
  std::vector<Dyadic> above(kTreeEdges + 1);
  for (const Edge& edge : Bush(bush.rbegin(), bush.rend())) {
    const int sign = edge.colour == 'B' ? 1 : -1;
    const Dyadic x = std::exchange(above[edge.to], 0) * sign;
    const uint64_t n = std::max<uint64_t>(1, (2 + (-x).floor()).clamped());
    above[edge.from] += (x + n) * Dyadic(sign, n - 1);
  }
  return concat(hash_value(above[0]));
}

const bool kValueRaces =
    enter({"value of 20 white-bottomed piles", "textbook canonical forms",
           [] { return winner_by_nimber("info", 20); }, [] { return winner_by_textbook(20); }}) &&
    enter({"winner of 20 white-bottomed piles", "textbook canonical forms",
           [] { return winner_by_nimber("who", 20); }, [] { return winner_by_textbook(20); }}) &&
    enter({"blue-red tree of 200,000 edges", "the rule for one edge, in big fractions",
           tree_by_nimber, tree_by_fractions});

}  // namespace
}  // namespace nimber::bench
