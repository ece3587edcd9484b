// The shapes that a part can be drawn as. Renderers know these, and no game.
#pragma once

#include <string>
#include <variant>

#include "base/integer.h"

namespace nimber::detail {

struct Toothpicks {
  Integer count;
};

struct Chips {
  std::string colours;  // B, R and W, bottom first
};

using Picture = std::variant<std::monostate, Toothpicks, Chips>;

}  // namespace nimber::detail
