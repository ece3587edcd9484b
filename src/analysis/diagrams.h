// Pictures of values.
#pragma once

#include "analysis/analysis.h"
#include "values/forms.h"

namespace nimber::detail {

// Adds the drawing, and the exact corners of its walls.
void draw_thermograph(Forms& forms, Form g, Analysis& analysis);
// The canonical form, to the greatest depth that fits in `width` letters.
void draw_tree(Forms& forms, Form g, size_t width, Analysis& analysis);

}  // namespace nimber::detail
