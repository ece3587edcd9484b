// A knight stands on a board, and either player moves it towards the corner.
#include <nimber/value.h>

#include <array>
#include <iostream>

namespace {

void knight_moves(nimber::Rules::Numbers square, nimber::Side /*side*/,
                  const nimber::Rules::Leave& leave) {
  for (const auto [down, left] : {std::array{2, 1}, {1, 2}, {2, -1}, {-1, 2}}) {
    const std::array to{square[0] - down, square[1] - left};
    if (to[0] >= 0 && to[1] >= 0) leave(to);
  }
}

}  // namespace

int main() try {
  nimber::Engine engine;
  engine.define("knight", {.moves = knight_moves, .width = 2});
  for (const char* line : {"3 5 11", "knight(6,7) + nim(2)", "table knight(0..7,0..7)"}) {
    if (engine.ask(line, std::cout, std::cerr) != nimber::Status::answered) return 1;
  }
  const nimber::Calculator calculator;
  std::cout << (calculator.read("BR") + calculator.read("{1|0}")).text() << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
