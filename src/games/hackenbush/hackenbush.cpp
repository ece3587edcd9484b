// Hackenbush. A move cuts an edge of the player's own colour, or a white one, and whatever is no
// longer joined to the ground falls away. A pile of chips is the bush that is a single stalk.
#include "solve/hackenbush.h"

#include <algorithm>

#include "base/text.h"
#include "games/games.h"
#include "games/hackenbush/picture.h"
#include "values/store/table.h"

namespace nimber::detail {
namespace {

// The numbers that the user gave to the vertices.
using VertexNames = std::vector<uint64_t>;

class BushPart final : public Part {
 public:
  BushPart(Bush bush, std::shared_ptr<const VertexNames> names)
      : bush_(std::move(bush)), names_(std::move(names)) {}

  std::string text() const override { return concat("hackenbush(\"", edge_list(), "\")"); }
  std::string label() const override {
    constexpr size_t kMostListed = 200;
    return bush_.size() > kMostListed ? counted(bush_.size(), "edge") : edge_list();
  }
  bool impartial() const override { return white_edges() == bush_.size(); }
  Picture picture() const override { return picture_of(bush_); }

  PartPtr negated() const override {
    Bush swapped = bush_;
    for (Edge& edge : swapped) edge.colour = "RBW"[std::string_view("BRW").find(edge.colour)];
    return std::make_shared<BushPart>(std::move(swapped), names_);
  }

  bool each_move(Player player, Context& context, MoveVisitor visit) const override {
    for (size_t cut = 0; cut < bush_.size(); ++cut) {
      if (!bush_[cut].may_be_cut_by(player)) continue;
      context.budget.spend(20 + 4 * bush_.size());
      Bush left = bush_;
      left.erase(left.begin() + static_cast<ptrdiff_t>(cut));
      left = standing(left, context.budget);
      Move move{.action = "cut "};
      write(bush_[cut], move.action);
      if (!left.empty()) move.left = {std::make_shared<BushPart>(std::move(left), names_)};
      if (!visit(move)) return false;
    }
    return true;
  }

  Worth worth(Context& context) const override {
    if (impartial()) return {.nimber = context.forms.as_simple(value(context).rest)->star};
    return white_edges() == 0 ? Worth{.number = value(context).number} : Part::worth(context);
  }

  Form form(Context& context) const override {
    return context.forms.add(value(context).rest, context.forms.make({value(context).number}));
  }

  std::optional<Outcome> outcome_alone(Context& context) const override {
    const int sign = solver(context)->nearest_number(bush_).value_or(0).sign();
    if (sign == 0) return {};
    return sign > 0 ? Outcome::blue : Outcome::red;
  }

 private:
  static std::shared_ptr<BushSolver> solver(Context& context) {
    return context.keep<BushSolver>("hackenbush", context.forms);
  }

  const BushSolver::Value& value(Context& context) const {
    if (!value_) value_ = solver(context)->value(bush_);
    return *value_;
  }

  size_t white_edges() const {
    return std::count_if(bush_.begin(), bush_.end(), [](Edge edge) { return edge.colour == 'W'; });
  }

  std::string edge_list() const {
    std::string text;
    for (const Edge& edge : bush_) {
      if (!text.empty()) text += ' ';
      write(edge, text);
    }
    return text;
  }

  void write(const Edge& edge, std::string& out) const {
    out += concat((*names_)[edge.from], '-', (*names_)[edge.to], ':', edge.colour);
  }

  Bush bush_;
  std::shared_ptr<const VertexNames> names_;
  mutable std::optional<BushSolver::Value> value_;
};

// Reads `0-1:B 1-2:W`, and the rows of a file such as `0,1,blue # the trunk|1,2,green`.
class EdgeReader {
 public:
  // The scanner ends where the quotes do.
  EdgeReader(Scanner scanner, Budget& budget) : scanner_(scanner), budget_(budget) {
    vertices_.keep(0, 0, budget);
  }

  PartPtr read() {
    Bush bush;
    std::vector<size_t> places;
    if (skip("|"); scanner_.take_word("from") || scanner_.take_word("source")) skip_row();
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
    return std::make_shared<BushPart>(std::move(bush),
                                      std::make_shared<VertexNames>(std::move(names_)));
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

Sum read_bush(Reader& reader) {
  const bool bracketed = reader.take("(");
  const size_t start = reader.next_place();
  const bool quoted = reader.quoted().has_value();
  if (!quoted) {
    // A shell takes the quotes away.
    reader.advance(std::min(reader.rest().find_first_of(")+="), reader.rest().size()));
    if (reader.place() == start)
      reader.fail("Expected edges, as in `hackenbush(\"0-1:B 1-2:W\")`.");
  }
  Scanner edges(reader.since(0).substr(0, reader.place() - (quoted ? 1 : 0)));
  edges.rewind(start + (quoted ? 1 : 0));
  const PartPtr bush = EdgeReader(edges, reader.context.budget).read();
  if (bracketed) reader.expect(")", "after the edges");
  return {bush};
}

}  // namespace

extern const Game kHackenbush{
    .name = "hackenbush",
    .title = "Hackenbush",
    .rules =
        "Cut an edge of your own colour, or a white one. Whatever is no longer joined to the "
        "ground, which is vertex 0, falls away.",
    .example = R"(hackenbush("0-1:B 1-2:W 0-2:R"))",
    .read_position = read_bush};

}  // namespace nimber::detail
