// The values of Hackenbush pictures.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solve/hackenbush/bush.h"
#include "values/forms.h"

namespace nimber::detail {

class BushSolver {
 public:
  struct Value {
    Dyadic number;
    Form rest;  // with left stop 0
  };

  explicit BushSolver(Forms& forms);
  ~BushSolver();

  Value value(const Bush& bush);
  // The number that the bush is worth, give or take an all-small game, if that needs no search.
  std::optional<Dyadic> nearest_number(const Bush& bush);

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace nimber::detail
