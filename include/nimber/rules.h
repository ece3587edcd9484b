// A game of your own. Give it to Engine::define(), and every verb works on it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace nimber {

enum class Side { blue, red };

struct Rules {
  // A position is `width` numbers, typed as name(3,5). Small ones are the fastest to look up.
  using Numbers = std::span<const int64_t>;
  // Takes what one move leaves: no position, one, or several independent ones in a row.
  using Leave = std::function<void(Numbers)>;

  // Calls `leave` for each of the side's moves. It may be asked about a position again, and must
  // then give the same moves. What it throws passes through Engine::ask(), which stays usable.
  std::function<void(Numbers position, Side side, const Leave& leave)> moves;
  size_t width = 1;
  bool impartial = true;  // both sides have the same moves, so only Blue's are asked for
  std::string in_words = "Its moves come from a program.";
  // Optional: how a position is named in the error that shows a cycle.
  std::function<std::string(Numbers position)> label;
};

}  // namespace nimber
