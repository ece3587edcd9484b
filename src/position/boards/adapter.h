// From a game's rules, written once for any set of cells, to the BoardRules that solvers call.
// They call it once for a piece, so the loop over moves is compiled for each game.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "position/boards/board_rules.h"
#include "position/boards/symmetry.h"

namespace nimber::detail {

// An Estimate of so many whole moves.
constexpr int moves_worth(int moves) { return moves * Estimate::kMove; }

// A game derives from this. It gives `kTraits`, and
//   static void moves(frame, board, player, visit)   which visits the board after each move.
// It may replace any of these.
struct BoardGame {
  // Visits boards whose sum has the same moves as this one, but for repeats.
  static void split(const auto& frame, const auto& board, const auto& visit) {
    frame.each_region(board.cells(), [&](const auto& region) { visit(board.within(region)); });
  }
  static int size(const auto& board) { return count(board.empty); }
  static Estimate estimate(const auto& /*frame*/, const auto& board) {
    return {.bulk = count(board.cells()) * count(board.cells())};
  }
  // See PieceRules. The board lies at the top left.
  static uint64_t nimbers_ruled_out(const auto& /*frame*/, const auto& /*symmetry*/,
                                    const auto& /*board*/) {
    return 0;
  }
  // The cells at which a typed position breaks the rules.
  static auto faults(const auto& /*frame*/, const auto& board) { return decltype(board.empty){}; }
};

template <class Game, class Space>
class Adapter final : public BoardRules {
  using Bits = typename Space::Bits;
  using Turning = BoardTraits::Turning;
  static constexpr bool kNarrow = kCapacity<Bits> == 64;
  static constexpr bool kGrid = std::is_same_v<Space, Frame<Bits>>;
  static constexpr bool kColoured = Game::kTraits.has_colours();
  // Blue's cells and the empty ones, then Red's and the empty ones; with no colours, just the
  // empty.
  using Planes = std::array<Bits, kColoured ? 2 : 1>;

 public:
  Adapter(Space space, int width, Budget& budget) : space_(std::move(space)), symmetry_(width) {
    if constexpr (!kNarrow) names_.emplace(budget);
    key_words = kNarrow && kColoured ? 2 : 1;
    small_size = kGrid && width == 1 ? Game::kTraits.small_row : Game::kTraits.small_piece;
    shareable = kNarrow;
  }

  void expand(Piece piece, std::optional<Player> player, Leavings& out) override {
    const Board<Bits> board = board_of(piece);
    const Spot centre = player ? Spot{} : middle_of(board.cells());
    for (const Player mover : kPlayers) {
      if (player ? mover != *player : mover == kRed && Game::kTraits.impartial) continue;
      Game::moves(space_, board, mover, [&](const Board<Bits>& after) {
        const auto first = static_cast<uint32_t>(out.fragments.size());
        add_fragments(after, out);
        out.moves.push_back({first, static_cast<uint32_t>(out.fragments.size()),
                             player ? 0 : distance(centre, board.empty ^ after.empty)});
      });
    }
  }

  Estimate estimate(Piece piece) override { return Game::estimate(space_, board_of(piece)); }

  uint64_t nimbers_ruled_out(Piece piece) override {
    return Game::nimbers_ruled_out(space_, symmetry_, board_of(piece));
  }

  void each_move(std::string_view cells, Player player,
                 FunctionRef<void(std::string)> visit) override {
    Game::moves(space_, read(cells), player,
                [&](const Board<Bits>& after) { visit(written(after, cells.size())); });
  }

  std::vector<Fragment> fragments_of(std::string_view cells) override {
    Leavings whole;
    add_fragments(read(cells), whole);
    return whole.fragments;
  }

  std::optional<int> fault_in(std::string_view cells) override {
    const Bits faults = Game::faults(space_, read(cells));
    return any(faults) ? std::optional(first_cell(faults)) : std::nullopt;
  }

 private:
  using Box = typename Symmetry<Bits>::Box;
  // In half cells.
  struct Spot {
    int down = 0;
    int across = 0;
  };

  static Board<Bits> read(std::string_view cells) {
    std::array<Bits, kCellLetters.size()> sets{};
    for (size_t cell = 0; cell < cells.size(); ++cell) {
      sets[kCellLetters.find(cells[cell])] |= Bits{1} << static_cast<int>(cell);
    }
    return {sets[0], {sets[1], sets[2]}};
  }

  static std::string written(const Board<Bits>& board, size_t length) {
    std::string cells(length, '#');
    const std::array sets{board.empty, board.stones[kBlue], board.stones[kRed]};
    for (size_t kind = 0; kind < sets.size(); ++kind) {
      each_cell(sets[kind],
                [&](const Bits& cell) { cells[first_cell(cell)] = kCellLetters[kind]; });
    }
    return cells;
  }

  Board<Bits> board_of(Piece piece) const {
    std::array<Bits, 2> planes;
    if constexpr (kNarrow) {
      planes = {piece.low, piece.high};
    } else {
      planes = names_->planes_of(piece);
    }
    if constexpr (!kColoured) return {planes[0]};
    const Bits empty = planes[0] & planes[1];
    return {empty, {planes[0] ^ empty, planes[1] ^ empty}};
  }

  void add_fragments(const Board<Bits>& board, Leavings& out) {
    Game::split(space_, board, [&](const Board<Bits>& part) {
      Planes planes{part.empty};
      if constexpr (kColoured) planes = {part.empty | part.stones[0], part.empty | part.stones[1]};
      const int sign = make_least(planes);
      const Bits high = kColoured ? planes.back() : Bits{0};
      if constexpr (kNarrow) {
        out.add({{planes[0], high}, Game::size(part), sign});
      } else {
        out.add({names_->name_of({planes[0], high}), Game::size(part), sign});
      }
    });
  }

  static Planes mapped(const Planes& planes, const auto& image_of) {
    if constexpr (kColoured) return {image_of(planes[0]), image_of(planes[1])};
    return {image_of(planes[0])};
  }

  // The least image that is worth the same as a piece, and the least that is worth its negative.
  struct Least {
    std::array<Planes, 2> of;

    static void lower(Planes& least, const Planes& image) {
      const bool less =
          image[0] < least[0] || (kColoured && image[0] == least[0] && image.back() < least.back());
      least = less ? image : least;
    }
    void offer(const Planes& image) {
      lower(of[0], image);
      if constexpr (kColoured) lower(of[1], {image[1], image[0]});
    }
    void turn(bool negates) { of = {negates ? of[1] : of[0], negates ? of[0] : of[1]}; }
  };

  [[gnu::always_inline]] void offer_reflections(const Planes& planes, const Box& box,
                                                Least& least) const {
    const auto half_turned = [&](const Bits& cells) { return symmetry_.half_turned(cells, box); };
    least.offer(planes);
    least.offer(mapped(planes, half_turned));
    if (space_.width() == 1) return;
    const Planes mirrored =
        mapped(planes, [&](const Bits& cells) { return symmetry_.mirrored(cells, box); });
    least.offer(mirrored);
    least.offer(mapped(mirrored, half_turned));
  }

  // Replaces a piece by the image of it that is kept, and returns the Fragment's sign.
  int make_least(Planes& planes) const {
    if constexpr (kGrid) {
      const Box box = symmetry_.box_of(planes[0] | planes.back());
      planes = mapped(planes, [&](const Bits& cells) { return cells >> box.corner; });
      if (Game::kTraits.turning == Turning::spoils) return 1;
      const Planes greatest = mapped(planes, [](const Bits&) { return ~Bits{0}; });
      Least least{{greatest, greatest}};
      // A piece that fits either way up is kept lying down.
      const bool turns = symmetry_.can_transpose(box) && box.rows > box.columns;
      const bool negates = Game::kTraits.turning == Turning::negates;
      const Planes transposed =
          mapped(planes, [&](const Bits& cells) { return symmetry_.transposed(cells); });
      const int rows = turns ? box.columns : box.rows;
      offer_reflections(turns ? transposed : planes, {0, rows, box.rows + box.columns - rows},
                        least);
      if (box.rows == box.columns) {
        least.turn(negates);
        offer_reflections(transposed, box, least);
        least.turn(negates);
      }
      least.turn(negates && turns);
      planes = least.of[0];
      if (least.of[0] == least.of[1])
        return kColoured || (negates && box.rows == box.columns) ? 0 : 1;
      Least::lower(planes, least.of[1]);
      return planes == least.of[0] ? 1 : -1;
    }
    return 1;
  }

  Spot middle_of(const Bits& cells) const {
    Spot total;
    each_cell(cells, [&](const Bits& cell) {
      total.down += symmetry_.row_of(first_cell(cell));
      total.across += symmetry_.column_of(first_cell(cell));
    });
    const int size = count(cells);
    return {(2 * total.down + size / 2) / size, (2 * total.across + size / 2) / size};
  }

  int distance(Spot centre, const Bits& changed) const {
    if (!kGrid || !any(changed)) return 0;
    const int first = first_cell(changed);
    const int last = last_cell(changed);
    return std::abs(symmetry_.row_of(first) + symmetry_.row_of(last) - centre.down) +
           std::abs(symmetry_.column_of(first) + symmetry_.column_of(last) - centre.across);
  }

  Space space_;
  Symmetry<Bits> symmetry_;
  std::optional<WideNames> names_;
};

template <class Game, class Bits>
std::unique_ptr<BoardRules> rules_with(const BoardShape& shape, Budget& budget) {
  if constexpr (Game::kTraits.on_networks) {
    if (shape.columns == 0) {
      return std::make_unique<Adapter<Game, Network<Bits>>>(Network<Bits>(shape.links), 1, budget);
    }
  }
  return std::make_unique<Adapter<Game, Frame<Bits>>>(Frame<Bits>(shape.columns), shape.columns,
                                                      budget);
}

template <class Game>
std::unique_ptr<BoardRules> rules_for(const BoardShape& shape, Budget& budget) {
  return shape.fits_a_word() ? rules_with<Game, uint64_t>(shape, budget)
                             : rules_with<Game, WideBits>(shape, budget);
}

}  // namespace nimber::detail
