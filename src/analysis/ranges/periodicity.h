// The search for a heap game's period, and the report on what it found.
#pragma once

#include "analysis/analysis.h"
#include "position/heap_game.h"

namespace nimber::detail {

struct PeriodQuestion {
  // Unset, the search lasts for the time limit, or ten seconds, and running out is an answer.
  std::optional<uint64_t> largest_heap;
  std::optional<std::string> checkpoint;  // for a game with a code
};

Analysis analyse_period(HeapGame& game, const PeriodQuestion& question, Budget& budget);

}  // namespace nimber::detail
