// A solver that knows only the definition: a player wins by moving to a position that the other
// loses.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <sstream>
#include <unordered_map>

#include "asking.h"
#include "base/player.h"
#include "base/text.h"

namespace nimber::test {

using namespace detail;

// `options(piece, player)` lists the sums that a move can leave of a piece.
class PlainSolver {
 public:
  using Pieces = std::vector<std::string>;
  using Options = std::function<std::vector<Pieces>(const std::string&, Player)>;

  struct TooLarge {};

  PlainSolver(Options options, bool misere, size_t most_moves = SIZE_MAX)
      : options_(std::move(options)), misere_(misere), moves_left_(most_moves) {}

  bool wins(const Pieces& pieces, Player mover) { return wins(ids_of(pieces), mover); }

  // Checks the winner, and that each listed move wins and no other does.
  void expect_answer(const Pieces& pieces, Fields answer,
                     const std::function<std::string(const std::string&)>& label) {
    EXPECT_EQ(answer["outcome"], name_of(outcome_of(wins(pieces, kBlue), wins(pieces, kRed))));
    EXPECT_EQ(answer["moves_complete"], "true");
    for (const Player mover : kPlayers) {
      std::multiset<std::string> winners;
      for (size_t index = 0; index < pieces.size(); ++index) {
        for (Pieces left : options_(pieces[index], mover)) {
          if (wins(replaced(pieces, index, left), opponent(mover))) continue;
          for (std::string& piece : left) piece = label(piece);
          std::istringstream words(concat(index + 1, ':', join(left, "+")));
          winners.insert(std::istream_iterator<std::string>(words), {});
        }
      }
      std::istringstream listed(answer[lower_case(name_of(mover))]);
      EXPECT_EQ(std::multiset<std::string>(std::istream_iterator<std::string>(listed), {}),
                winners);
    }
  }

 private:
  // A letter for each piece.
  using Ids = std::u32string;

  Ids ids_of(const Pieces& pieces) {
    Ids ids;
    for (const std::string& piece : pieces) {
      const auto [known, fresh] = ids_.try_emplace(piece, pieces_.size());
      if (fresh) pieces_.push_back(piece);
      ids += known->second;
    }
    return ids;
  }

  const std::vector<Ids>& moves_of(char32_t id, Player mover) {
    const auto [known, fresh] = moves_[mover].try_emplace(id);
    if (!fresh) return known->second;
    for (const Pieces& left : options_(pieces_[id], mover)) known->second.push_back(ids_of(left));
    return known->second;
  }

  bool wins(Ids sum, Player mover) {
    std::sort(sum.begin(), sum.end());
    if (const auto known = known_[mover].find(sum); known != known_[mover].end())
      return known->second;
    bool can_move = false;
    for (size_t index = 0; index < sum.size(); ++index) {
      for (const Ids& left : moves_of(sum[index], mover)) {
        if (moves_left_-- == 0) throw TooLarge{};
        can_move = true;
        if (!wins(replaced(sum, index, left), opponent(mover))) return known_[mover][sum] = true;
      }
    }
    return known_[mover][sum] = misere_ && !can_move;
  }

  template <class List>
  static List replaced(List pieces, size_t index, const List& left) {
    pieces.erase(pieces.begin() + static_cast<ptrdiff_t>(index));
    pieces.insert(pieces.end(), left.begin(), left.end());
    return pieces;
  }

  Options options_;
  bool misere_;
  size_t moves_left_;
  Pieces pieces_;
  std::unordered_map<std::string, char32_t> ids_;
  std::array<std::unordered_map<char32_t, std::vector<Ids>>, 2> moves_;
  std::array<std::unordered_map<Ids, bool>, 2> known_;
};

}  // namespace nimber::test
