#include "games/hackenbush/read_edges.h"

#include <algorithm>

#include "base/text.h"
#include "values/store/table.h"

namespace nimber::detail {
namespace {

class EdgeReader {
 public:
  EdgeReader(Scanner scanner, Budget& budget) : scanner_(scanner), budget_(budget) {
    vertices_.keep(0, 0, budget);
  }

  TypedBush read() {
    Bush bush;
    std::vector<size_t> places;
    if (skip("|"); scanner_.take_word("from") || scanner_.take_word("source")) {
      skip_row();
      if (skip("|,;"); scanner_.at_end()) scanner_.fail("Expected edges after the heading.");
    }
    while (skip("|,;"), !scanner_.at_end()) {
      places.push_back(scanner_.place());
      const uint32_t from = vertex();
      skip("-,;");
      const uint32_t to = vertex();
      skip(":,;");
      keep_last(bush, {from, to, colour()}, budget_);
    }
    const Bush held = standing(bush, budget_);
    const auto loose = std::mismatch(held.begin(), held.end(), bush.begin()).second;
    if (loose != bush.end()) {
      Scanner::fail_at(places[loose - bush.begin()],
                       "This edge is not joined to the ground, which is vertex 0.");
    }
    return {std::move(bush), std::move(names_)};
  }

 private:
  void skip_row() { scanner_.advance(std::min(scanner_.rest().find('|'), scanner_.rest().size())); }

  void skip(std::string_view separators) {
    for (char next = 0; (next = scanner_.peek()) != '\0';) {
      // A spreadsheet's errors, such as #N/A, must not make an edge vanish.
      const bool is_comment =
          next == '#' && (scanner_.touching(1) < 'A' || scanner_.touching(1) > 'Z');
      if (!is_comment && separators.find(next) == std::string_view::npos) return;
      is_comment ? skip_row() : scanner_.advance();
    }
  }

  uint32_t vertex() {
    if (!is_digit(scanner_.peek())) {
      scanner_.fail("Expected a vertex's number here. An edge is written as `0-1:B`.");
    }
    const size_t start = scanner_.place();
    const std::optional<int64_t> name = scanner_.integer().word();
    if (!name) Scanner::fail_at(start, "A vertex's number can have at most 18 digits.");
    return vertices_.get(*name, budget_,
                         [&] { return keep_last<uint64_t>(names_, *name, budget_); });
  }

  char colour() {
    const size_t start = scanner_.next_place();
    const std::string word = lower_case(scanner_.word());
    if (word == "b" || word == "blue") return 'B';
    if (word == "r" || word == "red") return 'R';
    if (word == "w" || word == "white" || word == "g" || word == "green") return 'W';
    Scanner::fail_at(start, "Expected the edge's colour here: B, R or W, as in `0-1:B`.");
  }

  Scanner scanner_;
  Budget& budget_;
  VertexNames names_{0};
  PaidTable<int64_t, uint32_t> vertices_;
};

}  // namespace

TypedBush read_edges(Scanner scanner, Budget& budget) { return EdgeReader(scanner, budget).read(); }

}  // namespace nimber::detail
