#include "base/text.h"

#include <algorithm>
#include <vector>

namespace nimber::detail {
namespace {

// Letters added, dropped, changed or swapped with a neighbour.
size_t slips_between(std::string_view a, std::string_view b) {
  std::vector slips(a.size() + 1, std::vector<size_t>(b.size() + 1));
  for (size_t i = 0; i <= a.size(); ++i) {
    for (size_t j = 0; j <= b.size(); ++j) {
      size_t& here = slips[i][j] = std::max(i, j);
      if (i == 0 || j == 0) continue;
      here = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                       slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        here = std::min(here, slips[i - 2][j - 2] + 1);
      }
    }
  }
  return slips[a.size()][b.size()];
}

}  // namespace

std::string list_in_words(std::span<const std::string> items, std::string_view last) {
  if (items.size() < 2) return join(items, "");
  return concat(join(items.first(items.size() - 1), ", "), ' ', last, ' ', items.back());
}

std::string abridged(std::string_view text, size_t most) {
  if (text.size() <= most) return std::string(text);
  return concat(text.substr(0, most * 2 / 3), "...", text.substr(text.size() - most / 4));
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> known) {
  constexpr size_t kLongestWord = 40;
  if (word.size() > kLongestWord) return {};
  std::optional<std::string> nearest;
  size_t fewest = word.size() < 3 ? 1 : word.size() < 6 ? 2 : 3;
  for (const std::string& candidate : known) {
    if (const size_t slips = slips_between(lower_case(word), candidate); slips < fewest) {
      fewest = slips;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace nimber::detail
