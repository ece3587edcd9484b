#include "analysis/ranges/patterns.h"

#include <algorithm>

#include "analysis/analyse.h"
#include "base/text.h"

namespace nimber::detail {
namespace {

constexpr size_t kMostListed = 20;

struct Repeat {
  size_t length;
  size_t start;
};

// The shortest description of `items` as a lead-in and then a cycle. To be worth a mention the
// cycle must fill the later half, at least twice. Linear, by the prefix function of the reversed
// items.
template <class Item>
std::optional<Repeat> find_repeat(const std::vector<Item>& items) {
  constexpr size_t kFewestItems = 6;
  const size_t size = items.size();
  const auto back = [&](size_t index) -> const Item& { return items[size - 1 - index]; };
  std::vector<size_t> border(size + 1);
  std::optional<Repeat> best;
  for (size_t tail = 2; tail <= size; ++tail) {
    size_t match = border[tail - 1];
    while (match > 0 && back(match) != back(tail - 1)) match = border[match];
    border[tail] = back(match) == back(tail - 1) ? match + 1 : 0;
    const Repeat repeat{tail - border[tail], size - tail};
    if (tail >= kFewestItems && tail >= 2 * repeat.length && 2 * tail > size &&
        (!best || repeat.length + repeat.start <= best->length + best->start)) {
      best = repeat;
    }
  }
  return best;
}

std::string listed(std::vector<std::string> items, std::string_view last = "and") {
  if (items.size() <= kMostListed) return list_in_words(items, last);
  items.resize(kMostListed);
  return join(items, ", ") + ", ...";
}

// `losing` holds the heaps from `first`, through at least one cycle.
std::string losing_residues(const std::vector<char>& losing, const Integer& first, Repeat repeat) {
  std::vector<std::string> early;
  std::vector<Integer> residues;
  for (size_t index = 0; index < repeat.start + repeat.length; ++index) {
    if (losing[index] == 0) continue;
    if (index < repeat.start) {
      early.push_back((first + index).text());
    } else {
      residues.push_back((first + index) % repeat.length);
    }
  }
  std::sort(residues.begin(), residues.end());
  std::vector<std::string> remainders;
  remainders.reserve(residues.size());
  for (const Integer& residue : residues) remainders.push_back(residue.text());
  const std::string early_ones = listed(early);
  if (residues.empty()) {
    return early.empty() ? "the first player never loses"
                         : "the first player loses only at " + early_ones;
  }
  return concat("the first player loses ", early.empty() ? "" : concat("at ", early_ones, ", and "),
                repeat.start > 0 ? concat("from ", first + repeat.start, " on ") : "",
                repeat.length == 1
                    ? "always"
                    : concat("exactly when n leaves remainder ", listed(remainders, "or"),
                             " on division by ", repeat.length));
}

void remark_on(const std::string& pattern, bool proved, Analysis& analysis) {
  analysis.remarks.push_back(
      concat(proved ? "Proved: " : "Observed so far, not proved: ", pattern, '.'));
}

// Unlike a game's own period, a table's may start at any heap, and may fall.
void add_repeat(uint64_t length, const Integer& start, int64_t saltus, bool proved,
                Analysis& analysis) {
  analysis.facts.push_back({"period", concat(length)});
  analysis.facts.push_back({"preperiod", start.text()});
  analysis.facts.push_back({"saltus", concat(saltus)});
  analysis.facts.push_back({"proved", proved});
  remark_on(concat("from n = ", start, " on, the values repeat with period ", length,
                   saltus != 0 ? concat(", growing by ", saltus, " each time") : ""),
            proved, analysis);
}

void observe_values(std::span<const Table::Entry> entries, const Integer& first,
                    Analysis& analysis) {
  std::vector<std::string> texts;
  for (const Table::Entry& entry : entries) texts.push_back(entry.text);
  std::optional<Repeat> repeat = find_repeat(texts);
  int64_t saltus = 0;
  const auto fits_word = [](const std::string& text) { return text.size() <= 18; };
  if (!repeat && analysis.table->holds_nimbers &&
      std::all_of(texts.begin(), texts.end(), fits_word)) {
    std::vector<int64_t> rises;
    for (size_t n = 1; n < texts.size(); ++n)
      rises.push_back(stoll(texts[n]) - stoll(texts[n - 1]));
    repeat = find_repeat(rises);
    if (repeat) saltus = stoll(texts[repeat->start + repeat->length]) - stoll(texts[repeat->start]);
  }
  if (repeat) add_repeat(repeat->length, first + repeat->start, saltus, false, analysis);
}

void observe_row(std::span<const Table::Entry> entries, Analysis& analysis) {
  const Integer first = analysis.table->axes[0].first;
  if (!analysis.misere) observe_values(entries, first, analysis);
  std::vector<char> losing;
  std::vector<std::string> losers;
  for (const Table::Entry& entry : entries) {
    if (entry.losing && losers.size() <= kMostListed)
      losers.push_back((first + losing.size()).text());
    losing.push_back(entry.losing ? 1 : 0);
  }
  if (losers.empty()) return;
  // A lull after the last loser is no sign that there will be no more.
  const std::optional<Repeat> repeat = find_repeat(losing);
  if (repeat && (repeat->length > 1 || losing.back() != 0)) {
    remark_on(losing_residues(losing, first, *repeat), false, analysis);
  } else {
    analysis.remarks.push_back(concat("Here the first player loses at ", listed(losers), '.'));
  }
}

void observe_grid(std::span<const Table::Entry> entries, Analysis& analysis) {
  const auto& axes = analysis.table->axes;
  const size_t width = axes[1].size().clamped(entries.size());
  std::vector<std::string> rows(entries.size() / width);
  std::vector<std::string> columns(width);
  std::vector<std::string> losers;
  for (size_t index = 0; index < rows.size() * width; ++index) {
    const bool losing = entries[index].losing;
    rows[index / width] += losing ? '1' : '0';
    columns[index % width] += losing ? '1' : '0';
    if (losing && losers.size() <= kMostListed) {
      losers.push_back(
          concat('(', axes[0].first + index / width, ',', axes[1].first + index % width, ')'));
    }
  }
  if (losers.empty()) return;
  analysis.remarks.push_back(concat("Here the first player loses at ", listed(losers), '.'));
  const auto down = find_repeat(rows);
  const auto across = find_repeat(columns);
  if (!down || !across) return;
  remark_on(concat("from (", axes[0].first + down->start, ',', axes[1].first + across->start,
                   ") on, the losing positions repeat every ", counted(down->length, "row"),
                   " and every ", counted(across->length, "column")),
            false, analysis);
}

// The least cycle and lead-in of a sequence that is known to repeat as `known` says.
Repeat least_repeat(const std::vector<char>& items, Repeat known) {
  const auto cycle = items.begin() + static_cast<ptrdiff_t>(known.start);
  Repeat least{1, known.start};
  while (known.length % least.length != 0 ||
         !std::equal(cycle + static_cast<ptrdiff_t>(least.length), items.end(), cycle)) {
    ++least.length;
  }
  while (least.start > 0 && items[least.start - 1] == items[least.start - 1 + least.length]) {
    --least.start;
  }
  return least;
}

}  // namespace

void add_period(const Period& period, bool proved, Analysis& analysis) {
  add_repeat(period.length, period.preperiod, static_cast<int64_t>(period.saltus), proved,
             analysis);
  if (proved) analysis.remarks.back() += ' ' + period.proof;
}

bool add_proved_patterns(HeapGame& game, bool misere, uint64_t largest, Budget& budget,
                         Analysis& analysis) {
  constexpr uint64_t kAlwaysSearched = 2000;
  if (misere && !game.follows_bouton()) return false;
  std::optional<Period> period;
  std::string losers;
  const bool finished = budget.attempt(kOptionalSteps, [&] {
    period = game.proved_period(std::max(largest, kAlwaysSearched), budget);
    if (!period) return;
    // Alone, a heap loses with value 0, or 1 in misere play. Growing values soon leave both behind.
    const uint64_t start = period->preperiod + (period->saltus > 0 ? 2 * period->length : 0);
    const Repeat known{static_cast<size_t>(period->length), static_cast<size_t>(start)};
    std::vector<char> losing;
    for (size_t heap = 0; heap < known.start + known.length; ++heap) {
      budget.spend();
      losing.push_back(game.grundy(heap, budget) == (misere ? 1 : 0) ? 1 : 0);
    }
    losers = losing_residues(losing, 0, least_repeat(losing, known));
  });
  if (!finished || !period) return false;
  if (!misere) add_period(*period, true, analysis);
  remark_on(losers, true, analysis);
  return true;
}

void add_observed_patterns(std::span<const Table::Entry> entries, Analysis& analysis) {
  (analysis.table->axes.size() == 1 ? observe_row : observe_grid)(entries, analysis);
}

}  // namespace nimber::detail
