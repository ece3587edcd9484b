#pragma once

#include <optional>

#include "base/scanner.h"
#include "values/forms.h"

namespace nimber::detail {

// [number][ups][star], with no spaces inside: -1/2, 0.375, *3, ^^, v3*, 1/2^[4]*, ^<2>.
// None, with the cursor unmoved, when no value starts here, as at `value` or `-BR`.
std::optional<Form> read_value(Scanner& scanner, Forms& forms);

}  // namespace nimber::detail
