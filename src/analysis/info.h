#pragma once

#include "analysis/analysis.h"
#include "position/part.h"
#include "values/print.h"

namespace nimber::detail {

// The value, whatever it costs, and what the books would measure of it.
Analysis info_on(const Sum& sum, Style style, Context& context);

// Adds the value as a fact, and a remark if it has named subgames or is missing.
void add_value(std::optional<std::string> text, std::string_view if_missing, Analysis& analysis);

}  // namespace nimber::detail
