// The two games of the handouts that other rules may turn out to be.
#pragma once

#include "position/heap_game.h"

namespace nimber::detail {

std::shared_ptr<HeapGame> nim_game(Context& context);
std::shared_ptr<HeapGame> lasker_game(Context& context);

}  // namespace nimber::detail
