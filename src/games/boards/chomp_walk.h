// The positions of Chomp, numbered for solve/boards/ranked.h.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

#include "base/error.h"

namespace nimber::detail {

// The length of each row, from the top. None is longer than the one above.
using Bar = std::vector<size_t>;

inline Bar transposed(const Bar& bar) {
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

}  // namespace nimber::detail
