// Sums of parts.
#pragma once

#include "position/part.h"

namespace nimber::detail {

// As it would be typed, with neighbouring heaps of one game together: nim(3,5) + BR.
std::string text_of(const Sum& sum);
Sum negated(const Sum& sum);
Worth worth_of(const Sum& sum, Context& context);
Form form_of(const Worth& worth, Context& context);
Form form_of(const Sum& sum, Context& context);

// A part that stands for a value, and whose moves are its canonical options.
PartPtr value_part(Form form, Context& context);

}  // namespace nimber::detail
