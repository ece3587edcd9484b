#pragma once

#include <optional>

#include "values/forms.h"

namespace nimber::detail {

// Whether, in every position of g, either both players can move or neither can.
bool is_all_small(Forms& forms, Form g);

// About how many ups g is worth. None unless g is all-small.
std::optional<Form> atomic_weight(Forms& forms, Form g);

}  // namespace nimber::detail
