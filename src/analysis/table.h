// Values or winners over one or two ranges.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/function_ref.h"
#include "base/integer.h"

namespace nimber::detail {

struct Table {
  struct Axis {
    Integer first;
    Integer last;
    Integer size() const { return last - first + 1; }
  };
  struct Entry {
    std::string text;     // a value, or for misere play the winner
    bool losing = false;  // for whoever moves first
  };

  std::vector<Axis> axes;
  bool holds_nimbers = false;  // and `text` is then the Grundy value, without its star
  bool holds_winners = false;
  // Visits the entries with the last axis moving fastest. They are worked out as they are written,
  // so that a long table needs no memory.
  std::function<void(FunctionRef<void(const Entry&)>)> each_entry;
};

}  // namespace nimber::detail
