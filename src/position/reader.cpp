#include "position/reader.h"

#include "base/text.h"

namespace nimber::detail {

Integer Reader::size_or_range(bool in_brackets) {
  context.budget.spend(20);
  const size_t start = next_place();
  Integer first = size(in_brackets);
  const size_t end = place();
  if (!take("..")) {
    rewind(end);
    return first;
  }
  if (ranges_ == nullptr)
    fail_at(start, "A range needs `table` or `count` at the start of the line.");
  const Integer last = size(in_brackets);
  if (last < first) fail_at(start, concat("This range is empty. Write ", last, "..", first, '.'));
  if (ranges_read_ == ranges_->size()) ranges_->push_back({first, last, first});
  return (*ranges_)[ranges_read_++].current;
}

}  // namespace nimber::detail
