// Lines typed at a terminal, one after another.
#pragma once

#include "nimber/nimber.h"

namespace nimber::cli {

// Answers until `quit` or the end of the input.
void run_prompt(Engine& engine);

}  // namespace nimber::cli
