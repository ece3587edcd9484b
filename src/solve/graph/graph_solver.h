// Values of the states of any game that must end. Only states that play can reach are visited.
// A cycle is an InputError that shows it, and play that seems to have no end is a LimitError.
#pragma once

#include <memory>

#include "solve/graph/state_graph.h"
#include "values/forms.h"

namespace nimber::detail {

class GraphSolver {
 public:
  // Each state is `width` words.
  GraphSolver(StateGraph& graph, size_t width);
  ~GraphSolver();

  // For an impartial game, of which only Blue's moves are asked for.
  uint32_t grundy(State state, Budget& budget);
  // Always with the same `forms`.
  Form form(State state, Forms& forms);
  // Far cheaper than form(), but only for a game in which each move leaves exactly one state.
  Outcome outcome(State state, Budget& budget);

 private:
  struct Searches;
  std::unique_ptr<Searches> searches_;
};

}  // namespace nimber::detail
