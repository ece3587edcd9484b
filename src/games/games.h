// The one list of games. A new game is a file that defines a Game, and a line in games.cpp.
#pragma once

#include <span>
#include <string_view>

#include "position/reader.h"
#include "position/ruleset.h"

namespace nimber::detail {

struct Game {
  std::string_view name;     // as it is typed, in lower case
  std::string_view title;    // as the books have it
  std::string_view rules;    // a sentence or two
  std::string_view example;  // a small position
  // One of these two is set. The cursor is just past the name.
  // A game on numbers gives its ruleset, reading any parameter such as a code; the line grammar
  // then reads the sizes.
  RulesetPtr (*read_ruleset)(Reader& reader) = nullptr;
  // Any other game reads a whole position, with its brackets if it has them.
  Sum (*read_position)(Reader& reader) = nullptr;
  std::string_view aliases;  // other names, with commas between
};

std::span<const Game* const> all_games();

}  // namespace nimber::detail
