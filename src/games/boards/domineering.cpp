// Domineering. Blue covers two empty cells with an upright domino, and Red with one that lies flat.
#include "games/games.h"
#include "position/boards/board_part.h"

namespace nimber::detail {
namespace {

// What one player can be sure of, moving second in a piece.
template <class Bits>
class Prospects {
 public:
  Prospects(const Frame<Bits>& frame, const Bits& empty, Direction own, Direction other)
      : frame_(frame), own_(own), most(count(packed(empty))) {
    const Bits contested = empty & frame.beside(empty, other);
    const Bits safe_tops = packed(empty & ~contested);
    safe = count(safe_tops);
    Bits free = empty & ~covered(safe_tops);
    // A square of four with a wall along one side: a domino in its other half makes a safe move.
    // The opponent can spoil only one square a turn, if no two touch.
    const Bits spots = frame.pairs(free, own);
    const Bits walled =
        frame.pairs(~frame.step(empty, other), own) |
        frame.pairs(~frame.step(frame.step(empty, other.back()), other.back()), own);
    int squares = 0;
    for (Bits corners;
         any(corners = frame.pairs(frame.pairs(free, own) & spots, other) & walled);) {
      const Bits half = covered(first_of(corners));
      const Bits square = half | frame.step(half, other);
      free &= ~(square | frame.beside(square, other));
      ++squares;
    }
    // Of dominoes that no one move can spoil two of, the player gets every other.
    int open = 0;
    int half_open = 0;
    for (Bits tops; any(tops = frame.pairs(free, own));) {
      const Bits domino = covered(first_of(tops));
      free &= ~(domino | frame.beside(domino, other));
      ++(any(domino & ~contested) ? half_open : open);
    }
    open += squares % 2;
    const int taken = (open + half_open) / 2;
    sure = safe + squares / 2 * 2 + taken;
    left_to_opponent = (count(contested) - squares / 2 * 4 - taken - open / 2) / 2;
  }

 private:
  Bits covered(const Bits& tops) const { return tops | frame_.step(tops, own_); }

  // The first cells of as many dominoes as fit.
  Bits packed(Bits cells) const {
    Bits tops = 0;
    for (Bits spots; any(spots = frame_.pairs(cells, own_));) {
      const Bits firsts = spots & ~frame_.step(cells, own_);
      tops |= firsts;
      cells &= ~covered(firsts);
    }
    return tops;
  }

  const Frame<Bits>& frame_;
  Direction own_;

 public:
  int most;              // moves, if the opponent made none
  int safe;              // moves that the opponent can never spoil
  int sure;              // moves, whatever the opponent does
  int left_to_opponent;  // the most moves that the opponent gets meanwhile
};

struct Domineering : BoardGame {
  static constexpr BoardTraits kTraits{.name = "domineering",
                                       .letters = ".  #",
                                       .turning = BoardTraits::Turning::negates,
                                       .small_row = kMostCells};

  static void moves(const auto& frame, const auto& board, Player player, const auto& visit) {
    const Direction way = player == kBlue ? kDown : kRight;
    each_cell(frame.pairs(board.empty, way),
              [&](const auto& cell) { visit(board.blocked(cell | frame.step(cell, way))); });
  }

  static void split(const auto& frame, const auto& board, const auto& visit) {
    BoardGame::split(frame, board.within(frame.around(board.empty)), visit);
  }

  static Estimate estimate(const auto& frame, const auto& board) {
    const Prospects blue(frame, board.empty, kDown, kRight);
    const Prospects red(frame, board.empty, kRight, kDown);
    const int spots =
        count(frame.pairs(board.empty, kDown)) - count(frame.pairs(board.empty, kRight));
    return {.low = moves_worth(blue.sure - std::min(red.most, blue.left_to_opponent)),
            .high = moves_worth(std::min(blue.most, red.left_to_opponent) - red.sure),
            .lean = moves_worth(8 * (blue.most + blue.safe - red.most - red.safe) + spots) / 16};
  }
};

}  // namespace

extern const Game kDomineering{
    .name = "domineering",
    .title = "Domineering",
    .rules = "Cover two empty cells with a domino. Blue's stand upright, and Red's lie flat.",
    .example = "domineering(3x4)",
    .read_position = read_board<Domineering>};

}  // namespace nimber::detail
