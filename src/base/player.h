#pragma once

#include <array>

namespace nimber::detail {

// Blue is Left, and positive. Unscoped, so that a player can index a pair.
enum Player { kBlue, kRed };

constexpr std::array<Player, 2> kPlayers{kBlue, kRed};
constexpr Player opponent(Player player) { return player == kBlue ? kRed : kBlue; }
constexpr int sign_of(Player player) { return player == kBlue ? 1 : -1; }
constexpr const char* name_of(Player player) { return player == kBlue ? "Blue" : "Red"; }

// Who wins with best play. Bit `player` says whether that player wins when moving first.
enum class Outcome { second, blue, red, first };

constexpr Outcome outcome_of(bool blue_wins_first, bool red_wins_first) {
  return static_cast<Outcome>((blue_wins_first ? 1 : 0) | (red_wins_first ? 2 : 0));
}
constexpr const char* name_of(Outcome outcome) {
  return std::array{"second", "blue", "red", "first"}[static_cast<unsigned>(outcome)];
}
constexpr bool wins_moving_first(Outcome outcome, Player player) {
  return (static_cast<int>(outcome) >> player & 1) != 0;
}

}  // namespace nimber::detail
