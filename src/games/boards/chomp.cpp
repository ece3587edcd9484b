// Chomp. A player picks a square of a chocolate bar, and eats it with all that lies below it or to
// its right. The top left square is poisoned, and is never eaten.
#include <algorithm>
#include <numeric>

#include "base/text.h"
#include "games/games.h"
#include "position/boards/layout.h"
#include "solve/boards/ranked.h"

namespace nimber::detail {
namespace {

constexpr BoardTraits kChompTraits{.name = "chomp", .letters = ".  #"};
constexpr int kMostSquares = 1 << 15;

// The length of each row, from the top. None is longer than the one above.
using Bar = std::vector<size_t>;

Bar transposed(const Bar& bar) {
  Bar columns(bar[0]);
  for (const size_t length : bar) {
    for (size_t column = 0; column < length; ++column) ++columns[column];
  }
  return columns;
}

// Walks through all the bars that fit in one, in dictionary order. A bar's rank is a sum with a
// term for each row, and so a move's rank takes only a few additions.
class BarWalk {
 public:
  explicit BarWalk(const Bar& whole)
      : whole_(whole), pitch_(whole[0] + 2), is_square_(whole == transposed(whole)) {
    const size_t rows = whole.size();
    terms_.resize((rows + 1) * pitch_, 1);
    for (size_t row = rows; row-- > 0;) {
      terms_[row * pitch_] = 0;
      for (size_t length = 0; length + 1 < pitch_; ++length) {
        const size_t more = length <= whole[row] ? term(row + 1, length + 1) : 0;
        terms_[row * pitch_ + length + 1] = term(row, length) + more;
        if (term(row, length) > SIZE_MAX / 8) throw LimitError("That bar has too many positions.");
      }
    }
    above_.resize(terms_.size());
    for (size_t at = pitch_; at < terms_.size(); ++at) {
      above_[at] = above_[at - pitch_] + terms_[at - pitch_];
    }
    bar_.resize(rows);
    heights_.resize(pitch_);
    before_.resize(rows + 1);
    tails_.resize(pitch_);
  }

  bool covers(const Bar& bar) const {
    return bar.size() <= whole_.size() &&
           std::equal(bar.begin(), bar.end(), whole_.begin(), std::less_equal());
  }
  size_t rank_of(const Bar& bar) const {
    size_t rank = 0;
    for (size_t row = 0; row < bar.size(); ++row) rank += term(row, bar[row]);
    return rank;
  }

  size_t count() const { return term(0, pitch_ - 1); }
  size_t most_moves() const { return squares_; }
  size_t twin() const { return is_square_ ? twin_ : SIZE_MAX; }

  void each_option(const auto& visit) {
    const size_t rank = before_.back();
    for (size_t column = 0; column < bar_[0]; ++column) {
      const size_t height = heights_[column];
      tails_[column] = above_[height * pitch_ + column] + rank - before_[height];
    }
    const size_t* const tails = tails_.data();
    for (size_t row = 0; row < heights_[0]; ++row) {
      const size_t* const above = &above_[row * pitch_];
      const size_t before = before_[row];
      for (size_t column = row == 0 ? 1 : 0, end = bar_[row]; column < end; ++column) {
        visit(before + tails[column] - above[column]);
      }
    }
  }

  void advance() {
    size_t row = bar_.size() - 1;
    while (row > 0 && bar_[row] == std::min(bar_[row - 1], whole_[row])) {
      while (bar_[row] > 0) set_height(--bar_[row], row);
      --row;
    }
    if (bar_[row] == whole_[row]) return;
    set_height(bar_[row]++, row + 1);
    std::fill(before_.begin() + static_cast<ptrdiff_t>(row) + 1, before_.end(),
              before_[row] + term(row, bar_[row]));
  }

 private:
  // How many ways there are to fill this row and those below, with this one shorter than `length`.
  size_t term(size_t row, size_t length) const { return terms_[row * pitch_ + length]; }

  void set_height(size_t column, size_t height) {
    if (is_square_) twin_ += term(column, height) - term(column, heights_[column]);
    heights_[column] = height;
  }

  Bar whole_;
  size_t squares_ = std::accumulate(whole_.begin(), whole_.end(), size_t{0});
  size_t pitch_;
  bool is_square_;             // it is its own transpose
  std::vector<size_t> terms_;  // by row and length
  std::vector<size_t> above_;  // the same, summed over the rows above
  Bar bar_;
  Bar heights_;                 // of its columns
  std::vector<size_t> before_;  // by row: the terms of the rows above
  std::vector<size_t> tails_;   // by column
  size_t twin_ = 0;
};

class BarTable {
 public:
  uint16_t nimber(const Bar& bar, Budget& budget) {
    if (!walk_ || !walk_->covers(bar)) {
      const BarWalk walk(bar);
      nimbers_ = nimbers_by_rank(walk, budget);
      walk_ = walk;
    }
    return nimbers_[walk_->rank_of(bar)];
  }
  bool knows(const Bar& bar) const { return walk_ && walk_->covers(bar); }

 private:
  std::optional<BarWalk> walk_;
  std::vector<uint16_t> nimbers_;
};

class ChompPart final : public Part {
 public:
  ChompPart(std::shared_ptr<const Layout> layout, Bar bar, Bar parent)
      : layout_(std::move(layout)), bar_(std::move(bar)), parent_(std::move(parent)) {
    std::erase(bar_, 0);
  }

  std::string text() const override { return layout_->text(cells()); }
  std::string label() const override { return layout_->label(cells()); }
  bool impartial() const override { return true; }
  Picture picture() const override {
    Picture picture = layout_->picture(cells());
    std::get<Grid>(picture).letters[0] = 'P';
    return picture;
  }

  bool each_move(Player /*player*/, Context& context, MoveVisitor visit) const override {
    for (size_t row = 0; row < bar_.size(); ++row) {
      for (size_t column = row == 0 ? 1 : 0; column < bar_[row]; ++column) {
        context.budget.spend(30 + bar_.size());
        Bar left = bar_;
        for (size_t below = row; below < left.size(); ++below) {
          left[below] = std::min(left[below], column);
        }
        if (!visit({{std::make_shared<ChompPart>(layout_, std::move(left), bar_)},
                    layout_->cell_name(row * layout_->shape.columns + column)})) {
          return false;
        }
      }
    }
    return true;
  }

  Worth worth(Context& context) const override {
    constexpr size_t kQuickSpan = 16;
    if (bar_.size() + bar_[0] > kQuickSpan) return Part::worth(context);
    return {.nimber = context.keep<BarTable>("small chomp")->nimber(bar_, context.budget)};
  }
  Form form(Context& context) const override {
    return context.forms.make(Simple{.star = nimber(context)});
  }

  // If eating the last square of a whole bar loses, the reply to it could have been made first.
  std::optional<Outcome> outcome_alone(Context& /*context*/) const override {
    if (bar_[0] != bar_.back()) return {};
    return bar_[0] * bar_.size() > 1 ? Outcome::first : Outcome::second;
  }

 private:
  uint16_t nimber(Context& context) const {
    if (nimber_) return *nimber_;
    const auto table = context.keep<BarTable>("chomp");
    // One table for the bar before this move serves for all the other moves too.
    if (!table->knows(bar_)) table->nimber(parent_, context.budget);
    return *(nimber_ = table->nimber(bar_, context.budget));
  }

  std::string cells() const {
    std::string cells(layout_->shape.cells, '#');
    for (size_t row = 0; row < bar_.size(); ++row) {
      cells.replace(row * layout_->shape.columns, bar_[row], bar_[row], '.');
    }
    return cells;
  }

  std::shared_ptr<const Layout> layout_;
  Bar bar_;
  Bar parent_;  // the bar that this one was bitten from
  mutable std::optional<uint16_t> nimber_;
};

Sum read_chomp(Reader& reader) {
  TypedBoard typed = read_typed_board(reader, kChompTraits, kMostSquares);
  if (typed.cells[0] == '#') {
    Scanner::fail_at(typed.places[0], "The top left square is poisoned, and is never eaten.");
  }
  const size_t columns = typed.layout.shape.columns;
  Bar bar(typed.layout.rows());
  for (size_t cell = 0; cell < typed.cells.size(); ++cell) {
    if (typed.cells[cell] == '#') continue;
    if (bar[cell / columns]++ != cell % columns ||
        (cell >= columns && typed.cells[cell - columns] == '#')) {
      Scanner::fail_at(typed.places[cell],
                       "This square would have been eaten with the one above it or to its left.");
    }
  }
  std::erase(bar, 0);
  return {std::make_shared<ChompPart>(std::make_shared<Layout>(std::move(typed.layout)), bar, bar)};
}

}  // namespace

extern const Game kChomp{.name = "chomp",
                         .title = "Chomp",
                         .rules =
                             "Eat a square of the bar, with all that lies below it or to its "
                             "right. Nobody may eat the top left square, which is poisoned.",
                         .example = "chomp(3x4)",
                         .read_position = read_chomp};

}  // namespace nimber::detail
