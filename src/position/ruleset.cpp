#include "position/ruleset.h"

#include "base/text.h"

namespace nimber::detail {

std::string Ruleset::text_with(std::span<const Integer> sizes) const {
  const std::string name = text();
  if (name.find(' ') == std::string::npos) return concat(name, '(', join(sizes, ","), ')');
  return concat('(', name, " from ", join(sizes, ","), ')');
}

}  // namespace nimber::detail
