// Ctrl-C stops the line being answered, so that it can end cleanly.
#pragma once

#include "nimber/nimber.h"

namespace nimber::cli {

constexpr int kExitInterrupted = 130;

// Once this is called, Ctrl-C cancels `engine`, or with null ends the program; a second one always
// ends it.
void cancel_on_interrupt(Engine* engine);
bool was_interrupted();
// At a prompt Ctrl-C cancels `engine` too, but however often it comes, the program goes on.
void only_cancel_on_interrupt(Engine& engine);

}  // namespace nimber::cli
